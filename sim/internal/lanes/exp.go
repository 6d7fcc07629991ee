package lanes

// Exp2 returns 2^x for x limited to ±100, to a relative error of 2e-4: enough for light, not for physics.
func Exp2(x Vec) Vec {
	x = Within(x.Add(Splat(100)), Splat(200))
	whole := x.Floor()
	t := x.Sub(whole)
	// A cubic for 2^t on [0, 1], exact at both ends.
	mantissa := Splat(0.07834).Mul(t).Add(Splat(0.22616)).Mul(t).Add(Splat(0.6955)).Mul(t).Add(Splat(1))
	return mantissa.Mul(FromBits(Bits(whole.Add(Splat(1<<23 + 27))).ShiftAllLeft(23)))
}
