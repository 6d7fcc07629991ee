package spec

// Stats sums up a simulation. Mass always equals the starting mass plus Inflow less Outflow.
type Stats struct {
	// Time is the simulated time, in seconds.
	Time float64
	// Mass is the total of smoke (m²) or water (m³).
	Mass float64
	// Inflow and Outflow are all that was added and removed since the start.
	Inflow, Outflow float64
	// MaxSpeed is the fastest flow, in m/s.
	MaxSpeed float64
	// Substeps is how many parts the last step split into.
	Substeps int
	// Divergence is what the last projection of smoke left, relative to the flow.
	Divergence float64
}
