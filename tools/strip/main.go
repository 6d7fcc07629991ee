// Command strip shrinks a WebAssembly module that Go built, as strip(1) does a native program:
//
//	strip in.wasm out.wasm
//
// Go's -s flag leaves the tables that only stack traces read. This drops those, and rewrites the code where
// Go's is long or slow; docs/architecture.md gives what each rewrite gains. A panic in the stripped module
// still prints its message, and a failed check traps. For a trace, run the input.
package main

import (
	"log"
	"os"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("strip: ")
	if len(os.Args) != 3 {
		log.Fatal("usage: strip in.wasm out.wasm")
	}
	in, err := os.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	out, err := strip(in)
	if err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(os.Args[2], out, 0o644); err != nil {
		log.Fatal(err)
	}
}
