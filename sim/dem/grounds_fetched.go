//go:build fetchground

package dem

func embeddedGround(string) []byte { return nil }
