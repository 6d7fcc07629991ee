package terrain_test

import (
	"fmt"
	"math"
	"testing"

	"eddy/sim"
	"eddy/sim/internal/simtest"
	"eddy/sim/spec"
)

// lake returns water among islands, with its surface at an altitude.
func lake(t *testing.T, open opener, width, height int, altitude float64) *sim.Simulation {
	s := open(`"width": %d, "height": %d`, width, height)
	simtest.Write(t, s, "terrain", func(i, j int) float64 { return altitude - 0.7 + hills(i, j) })
	bed := simtest.Read(t, s, "terrain")
	simtest.Write(t, s, "depth", func(i, j int) float64 { return max(altitude-bed.At(i, j), 0) })
	return s
}

func TestValidateStillLake(t *testing.T) {
	eachScheme(t, func(t *testing.T, open opener) {
		for _, altitude := range []float64{0, 3000} {
			s := lake(t, open, simtest.Size(31, 101), simtest.Size(22, 70), altitude)
			s.Step(simtest.Size(300, 3000))
			simtest.AtMost(t, fmt.Sprint("speed of a level lake at ", altitude), s.Stats().MaxSpeed, 1e-4)

			simtest.Apply(t, s, `{"tool": "water", "x": 22, "y": 2, "radius": 4, "amount": 0.5}`)
			simtest.Set(t, s, "friction", 0.2)
			simtest.Set(t, s, "dt", 0.25)
			s.Step(simtest.Size(1200, 12000))
			flow := simtest.Read(t, s, "flowX")
			simtest.AtMost(t, fmt.Sprint("flow left in a disturbed lake at ", altitude), max(most(flow), -least(flow)), 1e-4)
		}
	})
}

func TestValidateVolume(t *testing.T) {
	eachScheme(t, func(t *testing.T, open opener) {
		s := lake(t, open, simtest.Size(17, 101), simtest.Size(11, 70), 0)
		simtest.Apply(t, s, `{"tool": "water", "x": 8, "y": 5, "radius": 6, "amount": 3}`)
		start, lowest := s.Stats().Mass, 0.0
		for range 200 {
			s.Step(100)
			lowest = min(lowest, least(simtest.Read(t, s, "depth")))
		}
		simtest.AtMost(t, "drift in 20,000 steps", math.Abs(s.Stats().Mass/start-1), 1e-4)
		simtest.AtMost(t, "depth below 0", math.Abs(lowest), 0)
	})
}

func TestValidateCliffAndPit(t *testing.T) {
	eachScheme(t, func(t *testing.T, open opener) {
		for _, params := range [][2]float64{{1.0 / 60, g}, {0.5, 30}, {1e6, 1e6}} {
			s := open(`"width": 21, "height": 10, "params": {"dt": %g, "g": %g}`, params[0], params[1])
			simtest.Write(t, s, "terrain", func(i, j int) float64 {
				if i == 14 && j == 5 {
					return -50
				}
				return 50 * float64(1-min(i/8, 1))
			})
			simtest.Write(t, s, "depth", func(i, _ int) float64 { return 2 * float64(1-min(i/8, 1)) })
			start, fastest, lowest := s.Stats().Mass, 0.0, 0.0
			for range int(max(10/params[0], 2)) {
				s.Step(1)
				fastest, lowest = max(fastest, s.Stats().MaxSpeed), min(lowest, least(simtest.Read(t, s, "depth")))
			}
			limit := math.Sqrt(2 * params[1] * 102)
			simtest.AtMost(t, fmt.Sprint("speed with dt and g ", params), fastest, limit)
			simtest.AtMost(t, "depth below 0", math.Abs(lowest), 0)
			simtest.Near(t, "volume", s.Stats().Mass, start, 1e-4)
		}
	})
}

func TestValidateStream(t *testing.T) {
	kept := map[string]float64{}
	var curves []simtest.Series
	for _, scheme := range []string{spec.Momentum, spec.Pipes} {
		width, height := simtest.Size(60, 120), simtest.Size(41, 81)
		s := openerOf(t, scheme)(`"width": %d, "height": %d, "level": 1, "params": {"dt": 0.5}, "edges": {
			"left": [{"type": "inflow", "discharge": 1, "from": %d, "to": %d}], "right": {"type": "open"}}`, width, height,
			height/2-4, height/2+5)
		simtest.RunTo(s, simtest.Size(100.0, 300))
		flow, curve := simtest.Read(t, s, "flowX"), simtest.Series{Name: scheme}
		for i := range width {
			curve.Add(float64(i), flow.At(i, height/2))
		}
		kept[scheme], curves = flow.At(40, height/2), append(curves, curve)
	}
	simtest.AtMost(t, "flow lost 40 m into the lake with momentum", 1-kept[spec.Momentum], 0.5)
	simtest.AtMost(t, "flow kept there with pipes", kept[spec.Pipes], 0.5)
	simtest.Plot(t, "terrain-stream", "A stream 9 m wide runs into a lake", "distance from the mouth (m)",
		"flow on its centre line (m²/s)", curves...)
}

func TestValidateRoundDrop(t *testing.T) {
	unevenness := map[string]float64{}
	var curves []simtest.Series
	for _, scheme := range []string{spec.Pipes, spec.Hex} {
		s := openerOf(t, scheme)(`"width": 81, "height": 93, "level": 1, "params": {"dt": 0.05}`)
		x, y := 40.5, 46.5*map[string]float64{spec.Pipes: 1, spec.Hex: spec.HexPitch}[scheme]
		simtest.Apply(t, s, `{"tool": "water", "x": %g, "y": %g, "radius": 4, "amount": 0.2}`, x, y)
		simtest.RunTo(s, 9)
		curve, nearest, furthest := simtest.Series{Name: s.Config().Lattice}, math.Inf(1), 0.0
		for degrees := 0.0; degrees <= 90; degrees += 3 {
			radius := crestRadius(t, s, x, y, degrees*math.Pi/180)
			curve.Add(degrees, radius)
			nearest, furthest = min(nearest, radius), max(furthest, radius)
		}
		unevenness[scheme], curves = furthest/nearest-1, append(curves, curve)
	}
	simtest.AtMost(t, "unevenness of the ring on hexagons, against squares", unevenness[spec.Hex], unevenness[spec.Pipes])
	simtest.Plot(t, "terrain-round-drop", "The ring of a drop after 9 s", "direction (degrees)", "radius of the crest (m)",
		curves...)
}

// crestRadius returns the centre of the water that stands above 1 m, along a ray from a point.
func crestRadius(t *testing.T, s *sim.Simulation, x, y, angle float64) float64 {
	moment, total := 0.0, 0.0
	for radius := 26.0; radius < 36; radius += 0.1 {
		values, err := s.Probe(x+radius*math.Cos(angle), y+radius*math.Sin(angle))
		simtest.Must(t, err)
		above := max(values["depth"]-1, 0)
		moment, total = moment+above*radius, total+above
	}
	return moment / total
}

func TestAFilmIsNoFasterThanFreeFall(t *testing.T) {
	eachScheme(t, func(t *testing.T, open opener) {
		s := open(`"width": 50, "height": 8`)
		simtest.Write(t, s, "terrain", func(i, _ int) float64 { return 5 - 0.1*float64(i) })
		simtest.Write(t, s, "depth", func(i, _ int) float64 { return 0.02 * float64(1-min(i/5, 1)) })
		fastest := 0.0
		for range 240 {
			s.Step(1)
			fastest = max(fastest, s.Stats().MaxSpeed)
		}
		simtest.AtMost(t, "speed", fastest, math.Sqrt(2*g*5.02))
	})
}
