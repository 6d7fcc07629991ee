package sim_test

import (
	"bytes"
	"cmp"
	"flag"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

const operationsPerRun = 40

var runs = flag.Int("runs", 0, "the runs per model of the property test")

// Any run of tools, parameter changes, writes and steps, on any scene, keeps the simulation sound.
func TestSoakAnyRunStaysSound(t *testing.T) {
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		simtest.Must(t, flag.Set("rapid.seed", "1"))
	}
	if *runs == 0 {
		*runs = simtest.Size(60, 1_000_000/operationsPerRun)
	}
	simtest.Must(t, flag.Set("rapid.checks", strconv.Itoa(*runs)))
	simtest.Must(t, flag.Set("rapid.shrinktime", "3s"))
	simtest.Must(t, flag.Set("rapid.nofailfile", "true"))
	for _, kind := range spec.Kinds {
		t.Run(kind.Name, rapid.MakeCheck(func(t *rapid.T) {
			w := &walk{T: t, kind: kind}
			w.open()
			for range operationsPerRun {
				w.operate()
				w.check()
			}
			w.restart()
		}))
	}
}

// walk is one random run.
type walk struct {
	*rapid.T
	kind *spec.Kind
	sim  *sim.Simulation
	// startMass is the mass at time 0, and most the greatest term of the budget so far.
	startMass, most float64
}

func pick[T any](w *walk, choices ...T) T { return rapid.SampledFrom(choices).Draw(w.T, "pick") }

func (w *walk) between(least, most float64) float64 {
	return least + (most-least)*float64(rapid.IntRange(0, 64).Draw(w.T, "share"))/64
}

// rarely returns one of the extremes now and then, and otherwise the usual value.
func (w *walk) rarely(usual float64, extremes ...float64) float64 {
	if rapid.IntRange(0, 11).Draw(w.T, "extreme") == 7 {
		return pick(w, extremes...)
	}
	return usual
}

func (w *walk) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w *walk) open() {
	size := pick(w, [2]int{4, 4}, [2]int{8, 8}, [2]int{9, 14}, [2]int{23, 17}, [2]int{32, 32}, [2]int{131, 8}, [2]int{8, 70})
	c := spec.Config{Model: w.kind.Name, Width: size[0], Height: size[1], Seed: pick[int64](w, 0, 1, -7)}
	c.CellSize = w.rarely(w.kind.CellSize, 1e-6, 0.3, 100, 1e6)
	switch c.Model {
	case spec.Smoke:
		c.Detail = pick(w, 1, 2, 3)
	case spec.Terrain:
		c.Lattice = pick(w, "square", "square", spec.Hex)
		// Generating ground takes far longer than a run, and each restore does it again.
		if w.rarely(0, 1) == 1 {
			c.Ground.Type = pick(w, spec.GroundTypes...)
		} else {
			c.Start = []spec.FieldValues{{Name: "terrain", Values: hills(c.Width, c.Height, pick(w, 0.0, 1, 20)*c.CellSize)}}
		}
		c.Level = pick(w, nil, new(min(c.CellSize/4, 1e6)))
	case spec.Pool:
		c.Depth = w.rarely(0.5, 1e-3, 1e3)
	}
	c.Complete()
	for side := range c.Edges {
		for range pick(w, 0, 1, 2) {
			c.Edges[side] = append(c.Edges[side], w.edge(c.SideLength(spec.Side(side)), c.CellSize))
		}
	}
	var err error
	w.sim, err = sim.New(c)
	w.must(err)
	w.startMass = w.sim.Stats().Mass
	w.Log(w.sim.ToScene())
}

func hills(width, height int, relief float64) []float32 {
	heights := make([]float32, width*height)
	for k := range heights {
		heights[k] = float32(relief * (math.Sin(float64(k%width)/2)*math.Cos(float64(k/width)/3) + math.Sin(float64(k*k))/4))
	}
	return heights
}

func (w *walk) edge(length, cell float64) spec.Edge {
	e := spec.Edge{Type: pick(w, w.kind.Edges...), From: pick(w, 0, length/3), To: pick(w, 0, length/2)}
	strength := w.rarely(min(w.between(0, 3)*cell, 1e6), 0, 1e6)
	switch w.kind.Name + " " + e.Type {
	case "smoke wall", "smoke inflow":
		e.Speed = min(30*strength, 1e6)
	case "terrain inflow":
		e.Discharge = []spec.Point{{X: 0, Y: strength}, {X: 1, Y: 0}}[:pick(w, 1, 2)]
	case "terrain level":
		e.Level, e.Amplitude, e.Period = strength, pick(w, 0, strength), 0.3
	}
	return e
}

func (w *walk) place() (x, y float64) {
	width, height := w.sim.Config().Extent()
	return w.rarely(w.between(-0.1, 1.1)*width, -1e9, 1e9), w.rarely(w.between(-0.1, 1.1)*height, 1e9)
}

func (w *walk) operate() {
	pick(w, w.step, w.step, w.step, w.stroke, w.stroke, w.stroke, w.tune, w.tune,
		w.write, w.body, w.look, w.restore, w.stage, w.change, w.seldom)()
}

// seldom makes one of the calls that a reader makes least.
func (w *walk) seldom() { pick(w, w.stamp, w.resize, w.skip, w.pullFace)() }

func (w *walk) stamp() {
	image := spec.Image{Width: pick(w, 1, 3, 40), Height: pick(w, 1, 5)}
	for i := range 4 * image.Width * image.Height {
		image.Pix = append(image.Pix, byte(255-i*i))
	}
	x, y := w.place()
	options := spec.Stamp{X: &x, Y: &y, Size: w.rarely(w.between(0, 12)*w.sim.Config().CellSize, 1e-9, 1e9)}
	if w.kind.Name == spec.Smoke {
		options.As = pick(w, "wall", "smoke")
	}
	// A model may have no walls.
	w.Log("stamp", image.Width, image.Height, options.As, x, y, options.Size, w.sim.Stamp(&image, options))
}

// resize may be refused, if an edge or a body no longer fits.
func (w *walk) resize() {
	width, height, afresh := pick(w, 0, 4, 11, 30), pick(w, 0, 5, 16), pick(w, false, true)
	resized, err := w.sim.Resized(width, height, 0, afresh)
	w.Log("resize", width, height, afresh, err)
	if err != nil {
		return
	}
	w.sim = resized
	if s := resized.Stats(); afresh && s.Inflow == 0 && s.Outflow == 0 {
		w.startMass = s.Mass
	}
}

func (w *walk) skip() {
	w.Log("skip")
	w.sim.Skip(pick(w, 0, 1, 600))
}

func (w *walk) pullFace() {
	_, err := w.sim.Render(spec.Look{Width: 230, Overlay: []string{"faces"}})
	w.must(err)
	if face := w.sim.FaceAt(w.place()); face >= 0 {
		x, y := w.place()
		w.Log("pull", face, x, y, w.sim.PullFace(face, x, y))
	}
}

func (w *walk) step() {
	before := w.sim.Stats().Time
	w.sim.Step(1)
	after, dt := w.sim.Stats(), w.sim.Params().Dt
	w.Log("step", after)
	if after.Time < before || after.Time > before+dt || after.Substeps > spec.MaxSubsteps(1) {
		w.Fatalf("a step of %v s went from %v to %v in %d parts", dt, before, after.Time, after.Substeps)
	}
}

// stage runs a part of a step, looks, and ends the step.
func (w *walk) stage() {
	w.Log("stage", w.sim.Stage(), w.sim.Stage())
	w.look()
	w.sim.Step(1)
}

// change may be refused, for a part that the scene lacks.
func (w *walk) change() {
	path := pick(w, "edges.left.0.speed", "edges.top.0.discharge", "edges.right.0.level",
		"bodies.0.angle", "bodies.0.x", "bodies.0.density", "actions.0.amount", "actions.0.x")
	value := w.between(0, 6) * w.sim.Config().CellSize
	w.Log("change", path, value, w.sim.Change(spec.Object(path, value)))
}

// restart checks that the shared scene is the one with which a loop begins again.
func (w *walk) restart() {
	w.must(w.sim.Set(spec.Object("dt", min(w.sim.Config().CellSize, 0.01))))
	w.sim.Step(1)
	w.must(w.sim.Show(spec.Object("loop", max(w.sim.Stats().Time, 1e-300))))
	twin, err := sim.Open(w.sim.ToScene())
	w.must(err)
	twin.Step(1)
	w.sim.Step(1)
	for _, described := range w.sim.Config().Fields() {
		restarted, _ := w.sim.Read(described.Name)
		shared, _ := twin.Read(described.Name)
		if !slices.Equal(restarted.Data, shared.Data) {
			w.Fatalf("%s differs between the restarted scene and the shared one", described.Name)
		}
	}
}

func (w *walk) stroke() {
	c, tool := w.sim.Config(), pick(w, w.kind.Tools...)
	a := spec.Action{Tool: tool.Name, Radius: w.rarely(w.between(0, 6)*c.CellSize, 1e-9, 1e9)}
	a.X, a.Y = w.place()
	speed := min(200*c.CellSize, 1e6)
	a.VX, a.VY = w.rarely(w.between(-speed, speed), 1e6), w.rarely(w.between(-speed, speed), -1e6)
	if x, y := w.place(); pick(w, false, true) {
		a.To = &spec.Point{X: x, Y: y}
	}
	a.Color = pick(w, "", "#cc8844")
	if tool.Amount != nil {
		a.Amount = new(w.rarely(min(tool.Amount(c), 1e6), 0, -1, 1e6, -1e6))
	}
	w.Log("apply", a.Tool, a.X, a.Y, a.To, "radius", a.Radius, "velocity", a.VX, a.VY, "amount", *cmp.Or(a.Amount, new(0.0)))
	// A block may have no room, or no valid density, and a tank may be full.
	err := w.sim.Apply(a)
	if err != nil && tool.Body == nil && !strings.Contains(err.Error(), "is full") {
		w.must(err)
	}
}

func (w *walk) tune() {
	p := pick(w, w.kind.Params...)
	var value any
	if p.Choices != nil {
		value = pick(w, p.Choices...).Name
	} else {
		slider := p.Scale(w.sim.Config())
		x := w.rarely(pick(w, slider.Min, slider.Default, slider.Max, w.between(slider.Min, slider.Max)), p.Valid.Least, p.Valid.Most)
		if p.Valid.Whole {
			x = math.Round(x)
		}
		value = x
	}
	w.Log("set", p.Name, value)
	if err := w.sim.Set(spec.Object(p.Name, value)); value != "momentum" || w.sim.Config().Lattice != spec.Hex {
		w.must(err)
	}
}

func (w *walk) write() {
	described := pick(w, w.sim.Config().Fields()...)
	f, err := w.sim.Read(described.Name)
	w.must(err)
	high, every := w.rarely(1, 0, 1e-30, 1e6), pick(w, 1, 2, 7)
	for i, x := range f.Data {
		if i%every == 0 {
			x = float32(high)
		}
		f.Data[i] = min(max(x, described.Least), described.Most)
	}
	w.Log("write", described.Name, high, "every", every)
	w.must(w.sim.Write(described.Name, f.Data))
}

// body calls may be refused, for a body that is missing or outside.
func (w *walk) body() {
	if len(w.kind.Shapes) == 0 {
		return
	}
	x, y := w.place()
	side := w.rarely(w.between(1, 6)*w.sim.Config().CellSize, 1e-9, 1e9)
	body := spec.Body{Shape: pick(w, w.kind.Shapes...), X: x, Y: y, Size: [3]float64{side, side / 2, side}, Angle: w.between(0, 6)}
	body.Density = w.rarely(w.between(50, 2000), 1e-3, 1e6)
	if body.Shape == "polygon" {
		body.Points = []spec.Point{{X: side}, {Y: side}, {X: -side, Y: -side}}
	}
	if body.Shape == "path" {
		body.D = "M0 0H9A4 4 0 0 1 0 5zM2 1H5V3z"
	}
	switch pick(w, "add", "add", "move", "move", "release", "remove") {
	case "add":
		w.Log("add", body, w.sim.AddBody(body))
	case "move":
		w.Log("move", x, y, w.sim.MoveBody(0, spec.Move{X: &x, Y: &y, Z: pick(w, nil, &side)}))
	case "release":
		w.Log("release", w.sim.MoveBody(0, spec.Move{Held: new(false)}))
	case "remove":
		w.Log("remove", w.sim.RemoveBody(0))
	}
}

func (w *walk) look() {
	look := spec.Look{
		View:    pick(w, w.kind.Views...).Name,
		Palette: pick(w, w.kind.Palettes...).Name,
		Width:   pick(w, 1, 7, 41, 41, 230),
	}
	look.Transparent = pick(w, false, true)
	if len(w.kind.Overlays) > 0 && pick(w, false, false, true) {
		look.Overlay = []string{pick(w, w.kind.Overlays...).Name}
	}
	if pick(w, false, false, true) {
		look.Camera = &spec.Camera{Yaw: pick(w, 0, 2.0), Zoom: pick(w, 0.5, 1, 30)}
		if w.kind.ThreeD {
			look.Camera.Pitch = pick(w, 0, spec.MinPitch, 0.9)
		}
		look.Height = pick(w, 0, 1, 30)
	}
	before := w.sim.Save()
	w.Log("render", look)
	picture, err := w.sim.Render(look)
	w.must(err)
	w.point(w.between(-0.1, 1.1)*float64(picture.Width), w.between(-0.1, 1.1)*float64(picture.Height))
	if !bytes.Equal(w.sim.Save(), before) {
		w.Fatal("looking changed the state")
	}
}

// point asks what a pointer does about a place in the picture.
func (w *walk) point(x, y float64) {
	hit, found := w.sim.Pick(x, y)
	if !found {
		return
	}
	values, err := w.sim.Probe(hit.X, hit.Y)
	w.must(err)
	values["x"], values["y"], _ = w.sim.Project(hit.Point)
	for name, value := range values {
		if value-value != 0 {
			w.Fatalf("%s is %v at pixel %v, %v", name, value, x, y)
		}
	}
}

func (w *walk) restore() {
	w.Log("restore")
	twin, err := sim.Load(w.sim.Save())
	w.must(err)
	twin.Step(1)
	w.step()
	if !bytes.Equal(twin.Save(), w.sim.Save()) {
		w.Fatal("the restored state went on differently")
	}
}

func (w *walk) check() {
	for _, described := range w.sim.Config().Fields() {
		f, err := w.sim.Read(described.Name)
		w.must(err)
		for i, x := range f.Data {
			if x-x != 0 || x < 0 && described.Least == 0 {
				w.Fatalf("%s[%d] is %v", described.Name, i, x)
			}
		}
	}
	for _, b := range w.sim.Bodies() {
		if sum := b.Centre.X + b.Centre.Y + b.Centre.Z + b.Force.X + b.Force.Y + b.Force.Z + b.Angle + b.Torque; sum-sum != 0 {
			w.Fatalf("a body is %+v", b)
		}
	}
	s := w.sim.Stats()
	w.most = max(w.most, math.Abs(s.Mass), w.startMass, s.Inflow, s.Outflow, w.wavesVolume())
	// The floor is a film of 1e-9 over the domain: fading fields are flushed to zero.
	width, height := w.sim.Config().Extent()
	gap := s.Mass - w.startMass - s.Inflow + s.Outflow
	if !(math.Abs(gap) <= 1e-4*w.most+1e-9*width*height) || s.MaxSpeed-s.MaxSpeed != 0 {
		w.Fatalf("the budget is open by %v: started with %v, now %+v", gap, w.startMass, s)
	}
}

// wavesVolume is the pool's crests and troughs together: its rounding grows with them, not with their sum.
func (w *walk) wavesVolume() (volume float64) {
	if f, err := w.sim.Read("height"); err == nil {
		for _, x := range f.Data {
			volume += math.Abs(float64(x))
		}
	}
	return volume * w.sim.Config().CellSize * w.sim.Config().CellSize
}
