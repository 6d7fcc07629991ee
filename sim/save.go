package sim

import (
	"strconv"

	"eddy/sim/dem"
	"eddy/sim/internal/grid"
	"eddy/sim/internal/state"
	"eddy/sim/spec"
)

// Save returns the whole state. [Load] goes on from it, bit for bit within one release.
func (s *Simulation) Save() []byte {
	return state.Marshal(map[string]any{"scene": s.config.Encode(), "state": state.Capture(s.list)})
}

// Load goes on from a state that [Simulation.Save] returned.
func Load(saved []byte) (*Simulation, error) {
	tree, err := state.Unmarshal(saved)
	if err != nil {
		return nil, err
	}
	config, err := spec.Decode(tree["scene"], library)
	if err != nil {
		return nil, err
	}
	entries, ok := tree["state"].(map[string]any)
	// A true state holds a float for each cell, so a short file cannot make a large allocation.
	if detail := max(config.Detail, 1); !ok || len(saved) < 4*config.Width*config.Height*detail*detail {
		return nil, state.ErrDamaged
	}
	if err := dem.Survey(&config); err != nil {
		return nil, err
	}
	s := construct(config)
	if err := s.writeStart(true); err != nil {
		return nil, err
	}
	s.edits.built = s.model.Field(config.Kind().Built).Dense(nil)
	s.addStartingBodies()
	if err := state.Restore(entries, s.list); err != nil {
		return nil, err
	}
	described, _ := s.config.Field(s.config.Kind().Built)
	if s.time < 0 || grid.FirstOutside(s.edits.built, described.Least, described.Most) >= 0 {
		return nil, state.ErrDamaged
	}
	return s, nil
}

func (s *Simulation) list(l *state.List) {
	l.Number("time", &s.time)
	l.Number("actedUntil", &s.actedUntil)
	l.Int("substeps", &s.substeps, 1<<30)
	l.Number("inflow", &s.ledger.inflow)
	l.Number("outflow", &s.ledger.outflow)
	l.Flag("edited", &s.edits.changed)
	l.Floats("built", s.edits.built)
	for i := range s.scripted {
		l.Flag("scripted"+strconv.Itoa(i), &s.scripted[i])
	}
	l.Group("model", func() { s.model.State(l) })
}
