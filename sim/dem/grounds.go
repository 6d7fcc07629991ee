//go:build !fetchground

package dem

import "embed"

//go:embed grounds/*.bin
var grounds embed.FS

func embeddedGround(scene string) []byte {
	file, _ := grounds.ReadFile("grounds/" + scene + ".bin")
	return file
}
