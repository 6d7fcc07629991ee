package dem

import "math"

// parseDecimal reads a number such as -12, 3.5, 3,5 or 1.2e+03, or a word for no data such as NaN.
// It is within a few units of float64's last place, without the large tables of strconv.ParseFloat.
func parseDecimal(word []byte) (x float64, ok bool) {
	word, sign := cutSign(word)
	var digits uint64
	power, at, point, found := 0, 0, 0, false
	for ; at < len(word); at++ {
		if digit := word[at] - '0'; digit <= 9 && digits < 1e18 {
			digits, power, found = 10*digits+uint64(digit), power-point, true
		} else if digit <= 9 {
			power += 1 - point
		} else if point == 0 && (word[at] == '.' || word[at] == ',') {
			point = 1
		} else {
			break
		}
	}
	if at < len(word) {
		exponent, isExponent := parseExponent(word[at:])
		if !found || !isExponent {
			return math.NaN(), meansNoData(word)
		}
		power += exponent
	}
	if power < 0 {
		return sign * float64(digits) / math.Pow10(-power), true
	}
	return sign * float64(digits) * math.Pow10(min(power, 308)), found
}

func cutSign(word []byte) ([]byte, float64) {
	if len(word) > 0 && (word[0] == '-' || word[0] == '+') {
		// The two signs lie either side of the comma in ASCII.
		return word[1:], float64(',' - int(word[0]))
	}
	return word, 1
}

// parseExponent reads "e-5", or Fortran's "d-5".
func parseExponent(word []byte) (exponent int, ok bool) {
	digits, sign := cutSign(word[1:])
	for _, c := range digits {
		if c-'0' > 9 {
			return 0, false
		}
		exponent = min(10*exponent+int(c-'0'), 9999)
	}
	return int(sign) * exponent, len(digits) > 0 && (word[0]|32 == 'e' || word[0]|32 == 'd')
}

func meansNoData(word []byte) bool {
	switch lowered(word) {
	case "nan", "na", "n/a", "null", "inf", "infinity", "*", "1.#inf", "1.#ind", "1.#qnan":
		return true
	}
	return false
}

// lowered returns a word in lower case, with "?" for each byte that is not printable ASCII.
func lowered(word []byte) string {
	text := make([]byte, len(word))
	for i, c := range word {
		if text[i] = c; c-'A' < 26 {
			text[i] |= 32
		} else if c-' ' > '~'-' ' {
			text[i] = '?'
		}
	}
	return string(text)
}
