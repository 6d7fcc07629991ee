package simtest

import (
	"flag"
	"fmt"
	"html"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"eddy/sim/paint"
)

var plots = flag.String("plots", "", "the folder to write plots to")

// Series is one curve of a plot. Dots draws its points unjoined, as for published values.
type Series struct {
	Name string
	X, Y []float64
	Dots bool
}

// Add appends a point.
func (s *Series) Add(x, y float64) { s.X, s.Y = append(s.X, x), append(s.Y, y) }

const (
	plotWidth, plotHeight = 560, 320
	marginLeft            = 64
	marginRight           = 20
	marginTop             = 52
	marginBottom          = 44
)

var inks = []string{"#1f6fd0", "#d9480f", "#2b8a3e", "#862e9c", "#495057", "#b08800"}

// axis maps the values from least to most onto the pixels from first to last.
type axis struct{ least, most, first, last float64 }

func (a *axis) include(values []float64) {
	for _, v := range values {
		a.least, a.most = min(a.least, v), max(a.most, v)
	}
}

func (a *axis) pixel(v float64) float64 {
	return a.first + (v-a.least)/max(a.most-a.least, 1e-300)*(a.last-a.first)
}

func (a *axis) ticks() (values []float64) {
	step := paint.Nice((a.most - a.least) / 7)
	for n := math.Ceil(a.least / step); n*step <= a.most+step/1e6; n++ {
		values = append(values, n*step+0)
	}
	return values
}

// Plot writes name.svg into the folder that -plots names. Without that flag it does nothing.
func Plot(t testing.TB, name, title, xLabel, yLabel string, series ...Series) {
	if *plots == "" {
		return
	}
	x := axis{math.Inf(1), math.Inf(-1), marginLeft, plotWidth - marginRight}
	y := axis{math.Inf(1), math.Inf(-1), plotHeight - marginBottom, marginTop}
	for _, s := range series {
		x.include(s.X)
		y.include(s.Y)
	}
	var svg strings.Builder
	put := func(format string, args ...any) { fmt.Fprintf(&svg, format+"\n", args...) }
	text := func(x, y float64, attributes, text string) {
		put(`<text x="%.0f" y="%.0f" %s>%s</text>`, x, y, attributes, html.EscapeString(text))
	}
	put(
		`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="12">`,
		plotWidth,
		plotHeight,
	)
	put(`<rect width="100%%" height="100%%" fill="#fff"/>`)
	text(marginLeft, 20, `font-size="14" font-weight="bold"`, title)
	text((x.first+x.last)/2, plotHeight-8, `text-anchor="middle"`, xLabel)
	text(-(y.first+y.last)/2, 14, `text-anchor="middle" transform="rotate(-90)"`, yLabel)
	for _, v := range x.ticks() {
		put(`<path d="M%.1f %.0fV%.0f" stroke="#e6e6e6"/>`, x.pixel(v), y.first, y.last)
		text(x.pixel(v), y.first+16, `text-anchor="middle"`, fmt.Sprintf("%.5g", v))
	}
	for _, v := range y.ticks() {
		put(`<path d="M%.0f %.1fH%.0f" stroke="#e6e6e6"/>`, x.first, y.pixel(v), x.last)
		text(x.first-6, y.pixel(v)+4, `text-anchor="end"`, fmt.Sprintf("%.5g", v))
	}
	keyAt := x.first
	for n, s := range series {
		ink := inks[n%len(inks)]
		put(
			`<path d="%s" fill="none" stroke="%s" stroke-linecap="round" stroke-width="%g"/>`,
			s.path(&x, &y),
			ink,
			map[bool]float64{false: 1.6, true: 5}[s.Dots],
		)
		text(keyAt, 40, `fill="`+ink+`"`, map[bool]string{false: "— ", true: "● "}[s.Dots]+s.Name)
		keyAt += 7*float64(len(s.Name)) + 28
	}
	put(`</svg>`)
	Must(t, os.WriteFile(filepath.Join(*plots, name+".svg"), []byte(svg.String()), 0o644))
}

func (s *Series) path(x, y *axis) string {
	var path strings.Builder
	for i := range s.X {
		format := "L%.1f %.1f"
		if s.Dots || i == 0 {
			format = "M%.1f %.1fh0"
		}
		fmt.Fprintf(&path, format, x.pixel(s.X[i]), y.pixel(s.Y[i]))
	}
	return path.String()
}
