//go:build go1.27

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// program needs what stripping must keep: stacks that grow and move, collections that find live
// pointers in frames, goroutines that resume, every kind of jump, and a panic's message.
const program = `package main

import (
	"os"
	"runtime"
	"simd/archsimd"
)

type node struct{ next *node; value int }

func descend(n int, done chan int) (sum int) {
	mine := &node{next: &node{value: n}}
	keep = mine
	if n%500 == 0 {
		go func() { runtime.GC(); done <- 1 }()
		sum = <-done - 1
	}
	if n > 0 {
		sum += descend(n-1, done)
	}
	return sum + mine.next.value
}

var keep *node

// kernel has vector loops with a branch, an early exit and a call, one inside another.
//
//go:noinline
func kernel(rows []float32, stride int) float32 {
	var sum archsimd.Float32x4
	for j := 0; j < len(rows); j += stride {
		for i := stride - 4; i >= 0; i -= 4 {
			if i == 8 {
				runtime.Gosched()
			} else if rows[j+i] > 40 {
				break
			} else {
				sum = sum.Add(archsimd.LoadFloat32x4Array((*[4]float32)(rows[j+i:])))
			}
		}
	}
	return sum.GetElem(1)
}

// tangled has a loop that is entered in two places, with a loop inside it that is left by a jump.
//
//go:noinline
func tangled(n int) (steps int) {
	if n%2 == 1 {
		goto odd
	}
even:
	for n%2 == 0 {
		if n, steps = n/2, steps+1; n == 1 {
			return steps
		}
	}
odd:
	n, steps = 3*n+1, steps+1
	goto even
}

// recovered goes on after a panic, in the middle of a function.
func recovered() (calls int) {
	for range 2 {
		defer func() { recover(); calls++ }()
	}
	panic("caught")
}

// firstAbove reads floats at offsets from a place, and one of them into every lane.
//
//go:noinline
func firstAbove(rows []float32) int {
	for i := 0; ; i += 8 {
		at := (*[8]float32)(rows[i:])
		values := archsimd.LoadFloat32x4Array((*[4]float32)(at[4:]))
		above := values.Greater(archsimd.BroadcastFloat32x4(rows[22])).ToInt32x4().ToBits().ReshapeToUint64s()
		if above.GetElem(0)|above.GetElem(1) != 0 {
			return i + int(at[1])
		}
	}
}

func main() {
	sum := descend(5000, make(chan int))
	rows := make([]float32, 48)
	for i := range rows {
		rows[i] = float32(i)
	}
	println("sum", sum, int(kernel(rows, 16)), tangled(27), tangled(6), recovered(), firstAbove(rows))
	switch os.Args[len(os.Args)-1] {
	case "index":
		println(make([]int, 3)[sum])
	case "slice":
		println(len(make([]int, 3)[:sum]))
	case "nil":
		println(keep.next.next.value)
	case "divide":
		println(1 / (sum - 12502500))
	}
	panic("by hand")
}
`

func TestStrippedProgramRunsAlike(t *testing.T) {
	dir := t.TempDir()
	source, module := filepath.Join(dir, "main.go"), filepath.Join(dir, "main.wasm")
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	check(os.WriteFile(source, []byte(program), 0o644))
	build := exec.Command("go", "build", "-o", module, source)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOEXPERIMENT=simd")
	check(build.Run())
	whole, err := os.ReadFile(module)
	check(err)
	stripped, err := strip(whole)
	check(err)
	check(os.WriteFile(module, stripped, 0o644))

	printed, _ := exec.Command("../wasm-exec", module).CombinedOutput()
	want := "sum 12502500 86 111 8 2 33\npanic: by hand"
	if !strings.HasPrefix(string(printed), want) || len(stripped) >= len(whole) {
		t.Errorf("from %d bytes to %d, it printed:\n%.500s", len(whole), len(stripped), printed)
	}
	for _, fault := range []string{"index", "slice", "nil", "divide"} {
		printed, err := exec.Command("../wasm-exec", module, fault).CombinedOutput()
		if err == nil || !strings.Contains(string(printed), "unreachable") {
			t.Errorf("a bad %s did not trap:\n%.500s", fault, printed)
		}
	}
}
