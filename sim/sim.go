// Package sim simulates smoke, water over terrain, and a pool with floating bodies, and paints them.
//
// Units are SI. The origin is the top left corner, x runs right, y runs down and z is height.
// A call that returns an error has changed nothing. A Simulation is for one goroutine at a time.
package sim

import (
	"math"

	"eddy/sim/dem"
	"eddy/sim/internal/stage"
	"eddy/sim/internal/state"
	"eddy/sim/paint"
	"eddy/sim/scene"
	"eddy/sim/spec"
)

// Simulation is one running scene. It alone owns time, the scene's actions and saving.
type Simulation struct {
	// config is the present set-up. The model and the painter hold a pointer to it.
	config  spec.Config
	model   model
	painter painter
	clock   stage.Clock
	// startingParams scale the sliders.
	startingParams spec.Params

	time     float64
	substeps int
	// ledger corrects the model's totals: it leaves out the starting state, and counts writes.
	ledger struct{ inflow, outflow float64 }
	// actedUntil is the time up to which the scene's actions have been carried out.
	actedUntil float64
	// scripted tells which bodies the scene's actions added: they are no part of the set-up.
	scripted []bool
	edits    edits
	// blank is the model's state before the scene began, kept if the scene loops.
	blank map[string]any

	// stroke and look are handed to the model and the painter; kept here, they are not allocated anew.
	stroke   spec.Stroke
	look     spec.Look
	asked    spec.Look
	canvas   paint.Canvas
	overlays paint.Overlays
}

var library = spec.Library{Scenes: scene.All(), Terrain: dem.Lay}

// New starts a simulation of a scene, such as one from [scene.Named] or [spec.Empty].
func New(config spec.Config) (*Simulation, error) {
	config.Complete()
	if err := config.Check(); err != nil {
		return nil, err
	}
	return start(config.Clone())
}

// Open starts a simulation of a scene document, as encoding/json decodes one into an any.
func Open(document any) (*Simulation, error) {
	config, err := spec.Decode(document, library)
	if err != nil {
		return nil, err
	}
	return start(config)
}

func start(config spec.Config) (*Simulation, error) {
	if err := dem.Survey(&config); err != nil {
		return nil, err
	}
	s := construct(config)
	if err := s.begin(); err != nil {
		return nil, err
	}
	return s, nil
}

// construct builds a simulation whose scene has not begun.
func construct(config spec.Config) *Simulation {
	s := &Simulation{config: config, startingParams: config.Params}
	s.model, s.painter = build(&s.config, &s.clock)
	if config.Surveyed != nil {
		s.model.Write("terrain", config.Surveyed)
	}
	s.edits.base = s.model.Field(config.Kind().Built).Dense(nil)
	if config.Loop > 0 {
		s.blank = state.Capture(s.model.State)
	}
	return s
}

// begin lays the scene on a blank model: walls or ground, the fluid, bodies, fields, first
// actions, and the warm-up.
func (s *Simulation) begin() error {
	s.time, s.substeps, s.actedUntil = 0, 0, 0
	if err := s.writeStart(true); err != nil {
		return err
	}
	// The actions of time 0 are done now, so that the first picture shows them.
	s.actAtStart(true)
	s.model.Begin()
	s.addStartingBodies()
	if err := s.writeStart(false); err != nil {
		return err
	}
	s.actAtStart(false)
	s.edits.built = s.model.Field(s.config.Kind().Built).Dense(s.edits.built)
	s.warmUp()
	totals := s.model.Stats()
	s.ledger.inflow, s.ledger.outflow = -totals.Inflow, -totals.Outflow
	return nil
}

// restart begins a looping scene again, keeping what was built.
func (s *Simulation) restart() {
	s.keepEdits()
	s.takeBodiesOut()
	// Neither can fail: the model wrote this state, and the fields have been accepted once.
	_ = state.Restore(s.blank, s.model.State)
	_ = s.begin()
}

// Step takes n steps of dt simulated seconds. A step splits itself as stability needs. Its work is
// bounded: past the bound it covers less time.
func (s *Simulation) Step(n int) {
	for ; n > 0 && s.config.Params.Dt > 0; n-- {
		if s.config.Loop > 0 && s.time >= s.config.Loop {
			s.restart()
		}
		s.clock.Start()
		s.actUntil(s.time + s.config.Params.Dt)
		s.clock.Mark("actions")
		var seconds float64
		seconds, s.substeps = s.model.Step(s.time)
		s.time += seconds
	}
}

// Config returns the present set-up, to be read and not changed. It lacks edits to the walls or the
// ground, which [Simulation.ToScene] has.
func (s *Simulation) Config() *spec.Config { return &s.config }

// Params returns the parameters.
func (s *Simulation) Params() spec.Params { return s.config.Params }

// SetParams replaces the parameters.
func (s *Simulation) SetParams(params spec.Params) error {
	changed := s.config
	changed.Params = params
	return s.adopt(changed)
}

// Set changes the parameters that an object names, such as map[string]any{"g": 3.7}.
func (s *Simulation) Set(changes any) error {
	params, err := s.config.DecodeParams(changes)
	if err != nil {
		return err
	}
	return s.SetParams(params)
}

// Show changes the scene's gauges, caption, view, palette, overlay, tool or loop, as an object names them.
func (s *Simulation) Show(changes any) error {
	changed, err := s.config.DecodeShown(changes)
	if err != nil {
		return err
	}
	if changed.Loop > 0 && s.blank == nil {
		s.blank = construct(changed).blank
	}
	return s.adopt(changed)
}

func (s *Simulation) adopt(changed spec.Config) error {
	if err := changed.Check(); err != nil {
		return err
	}
	s.config = changed
	return nil
}

// Stats sums up the simulation.
func (s *Simulation) Stats() spec.Stats {
	stats := s.model.Stats()
	stats.Time, stats.Substeps = s.time, s.substeps
	stats.Inflow += s.ledger.inflow
	stats.Outflow += s.ledger.outflow
	return stats
}

// Profile starts timing each stage of stepping and painting by the given clock. Nil stops it.
func (s *Simulation) Profile(now func() float64) { s.clock = stage.Clock{Now: now} }

// Stages returns the time that each stage has taken since [Simulation.Profile].
func (s *Simulation) Stages() []stage.Time { return s.clock.Times }

func finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }
