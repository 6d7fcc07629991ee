package spec

// SmokeParams are the parameters that smoke alone has.
type SmokeParams struct {
	// Swirl is the strength of vorticity confinement.
	Swirl float64
	// Advection is "maccormack" or "semi-lagrangian".
	Advection string
	// Solver is "multigrid", "cg" or "sor".
	Solver string
	// Tolerance is the divergence, relative to the flow, at which the pressure solve stops.
	Tolerance float64
	// Iterations caps the work of a solve.
	Iterations float64
	// OverRelaxation is that of "sor".
	OverRelaxation float64
	// Flow is "viscous" or "potential".
	Flow string
	// Diffusion spreads the smoke, in m²/s.
	Diffusion float64
	// Lightness is the upward acceleration of smoke of density 1, as a share of g.
	Lightness float64
}

// DefaultTolerance is that of an empty box. A tolerance of 0 is valid, and solves as far as float32 can.
const DefaultTolerance = 2.5e-3

// DefaultLightness is that of a scene that states none.
const DefaultLightness = 0.1
