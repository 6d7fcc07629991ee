// Package sim simulates and paints smoke, water over terrain, a pool with floating bodies, and a tank that splashes.
//
// Units are SI. The origin is the top left corner, x runs right, y runs down and z is height.
// A call that returns an error has changed nothing. A Simulation is for one goroutine at a time.
package sim

import (
	"math"

	"eddy/sim/internal/model"
	"eddy/sim/internal/stage"
	"eddy/sim/internal/state"
	"eddy/sim/paint"
	"eddy/sim/paint/diagram"
	"eddy/sim/scene"
	"eddy/sim/spec"
)

// Simulation is one running scene. It alone owns time, the scene's actions and saving.
type Simulation struct {
	// config is the present set-up. The model and the painter hold a pointer to it.
	config  spec.Config
	model   model.Model
	painter model.Painter
	clock   stage.Clock
	// paused is the step that [Simulation.Stage] is part way through, or nil.
	paused *pausedStep
	// startingParams scale the sliders.
	startingParams spec.Params

	time     float64
	substeps int
	// ledger corrects the model's totals: it leaves out the starting state, and counts writes.
	ledger struct{ inflow, outflow float64 }
	// actedUntil is the time up to which the scene's actions have been carried out.
	actedUntil float64
	// origins has an entry for each body.
	origins []origin
	// generated holds the walls or the ground as the model makes them, by field.
	generated map[string][]float32
	// blank is the model's state before the scene began, kept if the scene loops.
	blank map[string]any

	// stroke and look are handed to the model and the painter; kept here, they are not allocated anew.
	stroke   model.Stroke
	points   []spec.Point
	look     spec.Look
	asked    spec.Look
	canvas   paint.Canvas
	scene    paint.Scene
	mount    paint.Mount
	overlays paint.Overlays
	diagram  *diagram.Diagram
	section  diagram.Side
}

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
	config, err := spec.Decode(document, spec.Library{Scenes: scene.All()})
	if err != nil {
		return nil, err
	}
	return start(config)
}

func start(config spec.Config) (*Simulation, error) {
	if err := prepare(&config); err != nil {
		return nil, err
	}
	s := construct(config)
	if err := s.begin(); err != nil {
		return nil, err
	}
	return s, nil
}

// prepare reads the files that a scene needs.
func prepare(config *spec.Config) error {
	if read := config.Kind().Prepare; read != nil {
		return read(config)
	}
	return nil
}

// construct builds a simulation whose scene has not begun.
func construct(config spec.Config) *Simulation {
	s := &Simulation{config: config, startingParams: config.Params}
	// The radius parameter is the user's brush. Changing it must not rewrite the scene's own actions.
	for i := range s.config.Actions {
		s.config.Actions[i].Radius = s.config.BrushRadius(&s.config.Actions[i])
	}
	s.model, s.painter = model.New(&s.config, &s.clock)
	s.diagram = diagram.New(s.model, &s.config)
	s.noteGenerated()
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
	s.warmUp()
	totals := s.model.Stats()
	s.ledger.inflow, s.ledger.outflow = -totals.Inflow, -totals.Outflow
	return nil
}

// restart begins a looping scene again, keeping what was built.
func (s *Simulation) restart() {
	// The warm-up's steps are no part of the one that may be running a stage at a time.
	pause := s.clock.Pause
	s.clock.Pause = nil
	s.takeBodiesOut()
	// Neither can fail: the model wrote this state, and the fields have been accepted once.
	_ = state.Restore(s.blank, s.model.State)
	s.followEdges()
	_ = s.begin()
	s.clock.Pause = pause
}

// Config returns the present set-up, to be read and not changed.
func (s *Simulation) Config() *spec.Config { return &s.config }

// Params returns the parameters.
func (s *Simulation) Params() spec.Params { return s.config.Params }

// SetParams replaces the parameters.
func (s *Simulation) SetParams(params spec.Params) error {
	changed := s.config
	changed.Params = params
	if err := changed.Check(); err != nil {
		return err
	}
	s.finishStep()
	s.config.Params = params
	return nil
}

// Set changes the parameters that an object names, such as map[string]any{"g": 3.7}.
func (s *Simulation) Set(changes any) error {
	params, err := s.config.DecodeParams(changes)
	if err != nil {
		return err
	}
	return s.SetParams(params)
}

// Show changes the scene's keys that have no effect on the physics, as an object names them: gauges, caption,
// view, palette, overlay, tool, loop, labels, sliders, range, section, camera and walls.
func (s *Simulation) Show(changes any) error {
	changed, err := s.config.DecodeShown(changes)
	if err != nil {
		return err
	}
	if changed.Loop > 0 && s.blank == nil {
		s.blank = construct(changed.Clone()).blank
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

func finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }
