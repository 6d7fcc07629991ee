//go:build !(goexperiment.simd && (wasm || amd64.v3))

package lanes

type twoPairs = Vec

func pairs(r Row, i, j int) twoPairs { return Vec{r.Get(i), r.Get(i + 1), r.Get(j), r.Get(j + 1)} }

func firsts(ac, bd twoPairs) Vec { return Vec{ac.a, bd.a, ac.c, bd.c} }

func seconds(ac, bd twoPairs) Vec { return Vec{ac.b, bd.b, ac.d, bd.d} }
