package sim

import (
	"slices"

	"eddy/sim/internal/model"
	"eddy/sim/spec"
)

// Change changes the running scene's set-up, and keeps the fluid. It takes an object of a document's paths
// and their values, such as map[string]any{"edges.left.speed": 2.0, "bodies.0.angle": 0.1}.
func (s *Simulation) Change(changes any) error {
	if s.paused != nil {
		// The rest of the step may itself change the set-up, so this only finds a refusal.
		if _, _, err := s.config.DecodeChanges(changes, s.time); err != nil {
			return err
		}
		s.finishStep()
	}
	changed, touched, err := s.config.DecodeChanges(changes, s.actedUntil)
	if err != nil {
		return err
	}
	before := s.config.Bodies
	var built []spec.FieldValues
	builds := func(i int) bool { return s.buildsAtStart(&s.config.Actions[i]) || s.buildsAtStart(&changed.Actions[i]) }
	if slices.ContainsFunc(touched.Actions, builds) {
		built = s.builtAtStart()
	}
	s.config = changed
	if built != nil {
		s.rebuild(built)
	}
	if touched.Edges {
		s.followEdges()
	}
	for _, i := range touched.Bodies {
		s.changeBody(i, before[i])
	}
	return nil
}

// rebuild changes the running walls or ground by as much as those of the set-up differ from what they were.
// So what erosion and later actions have done stays.
func (s *Simulation) rebuild(before []spec.FieldValues) {
	for n, after := range s.builtAtStart() {
		described, _ := s.config.Field(after.Name)
		values, least, most := s.model.Field(after.Name).Dense(nil), float32(described.Least), float32(described.Most)
		for k, old := range before[n].Values {
			if after.Values[k] != old {
				values[k] = min(max(after.Values[k]+(values[k]-old), least), most)
			}
		}
		s.keepingLedger(func() { s.model.Write(after.Name, values) })
	}
}

func (s *Simulation) followEdges() {
	if follower, ok := s.model.(model.EdgeFollower); ok {
		s.keepingLedger(follower.EdgesChanged)
	}
}

func (s *Simulation) changeBody(i int, before spec.Body) {
	if follower, ok := s.model.(model.BodyFollower); ok {
		follower.BodyChanged(i, before)
	}
}

// keepingLedger makes a change, and counts as inflow or outflow what that does to the mass and the model has not counted.
func (s *Simulation) keepingLedger(change func()) {
	before := s.model.Stats()
	change()
	after := s.model.Stats()
	gain := after.Mass - before.Mass - (after.Inflow - before.Inflow) + (after.Outflow - before.Outflow)
	s.ledger.inflow += max(gain, 0)
	s.ledger.outflow += max(-gain, 0)
}
