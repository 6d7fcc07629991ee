package dem

import (
	"bytes"
	"errors"
	"math"
	"strconv"
	"strings"
)

// otherNotations turns a decimal comma, Fortran's exponent and a typeset minus into what strconv reads.
var otherNotations = [...][2]string{{",", "."}, {"d", "e"}, {"−", "-"}}

// parseDecimal reads a number such as -12, 3.5, 3,5 or 1.2e+03. A word for no data, such as NA, is NaN.
func parseDecimal(word []byte) (x float64, ok bool) {
	x, ok = parsePlain(word)
	if ok {
		return x, true
	}
	x, err := strconv.ParseFloat(string(word), 64)
	if err == nil {
		return x, true
	}
	text := strings.ToLower(string(word))
	switch strings.TrimLeft(text, "+-") {
	case "nan", "na", "n/a", "null", "*", "1.#inf", "1.#ind", "1.#qnan":
		return math.NaN(), true
	}
	for _, pair := range otherNotations {
		text = strings.Replace(text, pair[0], pair[1], 1)
	}
	x, err = strconv.ParseFloat(text, 64)
	return x, err == nil || errors.Is(err, strconv.ErrRange)
}

// parsePlain reads the usual form, such as -12.5, faster than strconv and to within float64's last digit.
func parsePlain(word []byte) (x float64, ok bool) {
	const mostDigits = 19
	sign, digits, count, point := 1.0, uint64(0), 0, -1
	if len(word) > 0 && word[0] == '-' {
		sign, word = -1, word[1:]
	}
	for _, c := range word {
		switch {
		case c-'0' <= 9:
			digits, count = 10*digits+uint64(c-'0'), count+1
		case c == '.' && point < 0:
			point = count
		default:
			return 0, false
		}
	}
	if point < 0 {
		point = count
	}
	return sign * float64(digits) / math.Pow10(count-point), count > 0 && count <= mostDigits
}

// lowered returns a word in lower case, fit for a message.
func lowered(word []byte) string { return strings.ToLower(strings.ToValidUTF8(string(word), "?")) }

// cutCheck follows a file's heights, to tell whether the last one was cut short. It is asked only if nothing follows that one.
type cutCheck struct {
	count int
	// decimals is how many characters follow the point in every height so far, or -1 if that varies.
	decimals int
	// previous is the latest height, least is the smallest in size, and step is the greatest change from one to the next.
	previous, least, step float64
	// mark is the word for no data, if that was the latest word.
	mark []byte
}

func decimalsOf(word []byte) int {
	point := bytes.IndexByte(word, '.')
	if point < 0 {
		point = bytes.IndexByte(word, ',')
	}
	if point < 0 {
		return 0
	}
	return len(word) - point
}

func (c *cutCheck) add(word []byte, x float64, isMark bool) {
	c.mark = c.mark[:0]
	if isMark {
		c.mark = append(c.mark, word...)
		return
	}
	if c.count == 0 {
		c.decimals, c.previous, c.least = decimalsOf(word), x, math.Abs(x)
	}
	if c.decimals >= 0 && c.decimals != decimalsOf(word) {
		c.decimals = -1
	}
	if step := math.Abs(x - c.previous); step > c.step {
		c.step = step
	}
	if size := math.Abs(x); size < c.least {
		c.least = size
	}
	c.previous = x
	c.count++
}

// isCut reports whether a word is the start of a no-data mark, lacks decimals that all others have, or has lost whole digits.
func (c *cutCheck) isCut(word []byte, x float64) bool {
	const enough = 8
	switch {
	case len(word) < len(c.mark) && bytes.HasPrefix(c.mark, word):
		return true
	case c.count < enough:
		return false
	case decimalsOf(word) < c.decimals:
		return true
	}
	lostDigits := decimalsOf(word) == 0 && math.Abs(x) < c.least && math.Abs(x) < math.Abs(c.previous)/5
	return lostDigits && math.Abs(x-c.previous) > c.step
}

func cutInside(word []byte) error {
	return refuse(`the file is cut off inside its last number, "` + lowered(word) + `"; if that is whole, add a line break after it`)
}
