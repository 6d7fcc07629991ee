package sim

import (
	"maps"
	"strconv"

	"eddy/sim/internal/state"
	"eddy/sim/scene"
	"eddy/sim/spec"
)

// Save returns the whole state. [Load] goes on from it, bit for bit within one release.
func (s *Simulation) Save() []byte {
	if s.paused == nil {
		return state.Marshal(s.capture())
	}
	// A step cannot be stored half done, so the state has its start and how many stages to run again.
	maps.Copy(s.paused.start["scene"].(map[string]any), s.config.EncodeShown())
	return state.Marshal(spec.With(s.paused.start, "stages", float64(s.paused.stages)))
}

func (s *Simulation) capture() map[string]any {
	return spec.Object("scene", s.config.Encode(), "state", state.Capture(s.list))
}

// Load goes on from a state that [Simulation.Save] returned.
func Load(saved []byte) (*Simulation, error) {
	tree, err := state.Unmarshal(saved)
	if err != nil {
		return nil, err
	}
	config, err := spec.Decode(tree["scene"], spec.Library{Scenes: scene.All()})
	if err != nil {
		return nil, err
	}
	entries, ok := tree["state"].(map[string]any)
	// A true state holds a float for each cell, so a short file cannot make a large allocation.
	if detail := max(config.Detail, 1); !ok || len(saved) < 4*config.Width*config.Height*detail*detail {
		return nil, state.ErrDamaged
	}
	if err := prepare(&config); err != nil {
		return nil, err
	}
	s := construct(config)
	if err := s.writeStart(true); err != nil {
		return nil, err
	}
	s.addStartingBodies()
	if err := state.Restore(entries, s.list); err != nil {
		return nil, err
	}
	if s.time < 0 || !s.migrateEdits(entries) {
		return nil, state.ErrDamaged
	}
	stages, _ := tree["stages"].(float64)
	for done := false; stages >= 1 && !done; stages-- {
		done = s.Stage().Done
	}
	return s, nil
}

// migrateEdits takes the user's work from a state of release 0.1.0, which kept it beside the scene.
// It reports whether that is sound.
func (s *Simulation) migrateEdits(entries map[string]any) bool {
	if entries["edited"] != true {
		return true
	}
	name := s.config.Kind().Built
	built, _ := entries["built"].([]float32)
	described, _ := s.config.Field(name)
	if described.Check(built, len(s.generated[name]), 1) != nil {
		return false
	}
	s.keepBuilt(name, built)
	return true
}

func (s *Simulation) list(l *state.List) {
	l.Number("time", &s.time)
	l.Number("actedUntil", &s.actedUntil)
	l.Int("substeps", &s.substeps, 1<<30)
	l.Number("inflow", &s.ledger.inflow)
	l.Number("outflow", &s.ledger.outflow)
	for i := range s.origins {
		l.Flag("scripted"+strconv.Itoa(i), &s.origins[i].scripted)
		l.Flag("placed"+strconv.Itoa(i), &s.origins[i].placed)
	}
	l.Group("model", func() { s.model.State(l) })
}
