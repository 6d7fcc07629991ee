package dem

import (
	"bytes"
	"math/rand/v2"
	"testing"
)

func TestLZWExpandsCodesOldAndNew(t *testing.T) {
	// These are the nine-bit codes 256, 7, 258, 8, 8, 258, 6, 6 and 257.
	packed := []byte{0x80, 0x01, 0xe0, 0x40, 0x80, 0x44, 0x08, 0x0c, 0x06, 0x80, 0x80}
	want := []byte{7, 7, 7, 8, 8, 7, 7, 6, 6}
	for _, size := range []int{2, 9, 100} {
		if got, err := ExpandLZW(packed, size); err != nil || !bytes.Equal(got, want[:min(size, len(want))]) {
			t.Errorf("at most %d bytes: got %v, %v", size, got, err)
		}
	}
}

func TestLZWStaysWithinItsSizeOnNoise(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for range 300 {
		packed := make([]byte, random.IntN(9000))
		for k := range packed {
			packed[k] = byte(random.IntN(256) & random.IntN(256) & random.IntN(256))
		}
		if got, _ := ExpandLZW(packed, 5000); len(got) > 5000 {
			t.Fatalf("got %d bytes", len(got))
		}
	}
}
