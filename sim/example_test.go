package sim_test

import (
	"fmt"
	"log"

	"eddy/sim"
	"eddy/sim/scene"
	"eddy/sim/spec"
)

// A built-in scene, with one parameter changed.
func Example() {
	config, err := scene.Named("pool")
	if err != nil {
		log.Fatal(err)
	}
	config.Params.G = 3.7
	s, err := sim.New(config)
	if err != nil {
		log.Fatal(err)
	}
	s.Step(10)
	picture, err := s.Render(spec.Look{Width: 320})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(picture.Width, len(picture.Pix) == 4*picture.Width*picture.Height)
	// Output: 320 true
}

// A game keeps its own map and clock, and reads the water's depth each tick without allocating.
func Example_gameLoop() {
	const width, height = 48, 16
	config := spec.Empty(spec.Terrain, width, height, 1)
	config.Params.Dt, config.Params.Friction = 1.0/30, 0.3
	config.Actions = []spec.Action{{Tool: "spring", X: 4, Y: 8, Radius: 3, Amount: new(1.0)}}
	world, err := sim.New(config)
	if err != nil {
		log.Fatal(err)
	}
	slope := make([]float32, width*height)
	for i := range slope {
		slope[i] = 0.05 * float32(width-i%width)
	}
	if err := world.Write("terrain", slope); err != nil {
		log.Fatal(err)
	}
	dam := spec.Action{Tool: "raise", X: 24, Y: 0, To: &spec.Point{X: 24, Y: height}, Radius: 2, Amount: new(5.0)}
	if err := world.Apply(dam); err != nil {
		log.Fatal(err)
	}

	var depth sim.Field
	for range 20 * 30 {
		world.Step(1)
		depth, err = world.ReadInto("depth", depth.Data)
		if err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println("lake behind the dam:", depth.At(20, 8) > 0.5)
	fmt.Println("village below it dry:", depth.At(40, 8) == 0)
	// Output:
	// lake behind the dam: true
	// village below it dry: true
}

// A saved state goes on exactly where it stopped.
func ExampleLoad() {
	s, err := sim.New(spec.Empty(spec.Pool, 32, 32, 0.05))
	if err != nil {
		log.Fatal(err)
	}
	s.Step(60)
	restored, err := sim.Load(s.Save())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.2f s\n", restored.Stats().Time)
	// Output: 1.00 s
}

// An error names the key and what it accepts.
func ExampleOpen() {
	_, err := sim.Open(map[string]any{"model": "smoke", "params": map[string]any{"friction": 2.0}})
	fmt.Println(err)
	// Output: params.friction: expected a number from 0 to 1, got 2
}
