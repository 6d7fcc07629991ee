package spec

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// A path names one value of a document by its keys and indices, between dots. It starts in a part of the set-up that can
// change while the fluid runs: the parameters, the edges, one body or one action. That part is encoded, edited as a
// plain tree and decoded again, so a path is checked by the same list of keys as a document.

// Touched says which parts of the set-up a change has replaced.
type Touched struct {
	Edges           bool
	Bodies, Actions []int
}

// DecodeChanges returns the scene with the values at some paths changed. A sine whose period changes keeps
// the angle that it has at the time now.
func (c *Config) DecodeChanges(changes any, now float64) (changed Config, touched Touched, err error) {
	object, ok := changes.(map[string]any)
	if !ok {
		return changed, touched, Expected("change", `an object such as {"edges.left.speed": 2}`, changes)
	}
	// All paths into one part are laid before it is checked, since they may be valid only together.
	trees, parts := map[string]map[string]any{}, map[string]part{}
	changed = *c
	changed.Bodies, changed.Actions = slices.Clone(c.Bodies), slices.Clone(c.Actions)
	var order []string
	object = splitPaths(object)
	for _, path := range SortedKeys(object) {
		p, rest, err := changed.partAt(path)
		if err != nil {
			return changed, touched, err
		}
		if trees[p.name] == nil {
			trees[p.name], parts[p.name], order = c.encode(p.keys), p, append(order, p.name)
		}
		if !replaceAt(trees[p.name], rest, object[path]) {
			return changed, touched, &Error{shorten(path), "the scene has no such place"}
		}
	}
	for _, name := range order {
		parts[name].reset(&touched)
		if err := c.decode(name, trees[name], parts[name].keys); err != nil {
			return changed, touched, err
		}
	}
	for i := range changed.Actions {
		changed.Actions[i].keepAngle(&c.Actions[i], now)
	}
	if err := changed.settleSliders(false); err != nil {
		return changed, touched, err
	}
	return changed, touched, changed.checkWhole()
}

// splitPaths gives a key of its own to each path of a slider that has several.
func splitPaths(changes map[string]any) map[string]any {
	split := map[string]any{}
	for _, key := range SortedKeys(changes) {
		paths := words(key)
		if len(paths) == 0 {
			// A blank key is kept, to be refused.
			split[key] = changes[key]
		}
		for _, path := range paths {
			split[path.(string)] = changes[key]
		}
	}
	return split
}

// keepAngle sets the phase so that a new period makes no jump.
func (a *Action) keepAngle(before *Action, now float64) {
	if a.Period != before.Period && a.Period != 0 && before.Period != 0 && a.Phase == before.Phase && now > a.At {
		turns := math.Mod((now-before.At)/before.Period, 1) - math.Mod((now-a.At)/a.Period, 1)
		a.Phase = math.Mod(before.Phase+2*math.Pi*turns, 2*math.Pi)
	}
}

// part is a struct that a path can start in. reset readies it for decoding.
type part struct {
	name  string
	keys  func(*Codec)
	reset func(*Touched)
}

func (c *Config) partAt(path string) (p part, rest string, err error) {
	root, rest, _ := strings.Cut(path, ".")
	first, after, _ := strings.Cut(rest, ".")
	i := indexOf(first)
	switch {
	case root == "params" && rest != "":
		return part{root, c.Params.keys, func(*Touched) {}}, rest, nil
	case root == "edges" && rest != "":
		return part{root, c.Edges.keys, func(t *Touched) { c.Edges, t.Edges = Edges{}, true }}, rest, nil
	case root == "bodies" && i < len(c.Bodies) && after != "":
		reset := func(t *Touched) { c.Bodies[i], t.Bodies = Body{}, append(t.Bodies, i) }
		return part{root + "." + first, c.Bodies[i].keys, reset}, after, nil
	case root == "actions" && i < len(c.Actions) && after != "":
		reset := func(t *Touched) { c.Actions[i], t.Actions = Action{}, append(t.Actions, i) }
		return part{root + "." + first, c.Actions[i].scheduledKeys, reset}, after, nil
	}
	counts := strconv.Itoa(len(c.Bodies)) + " bodies or " + strconv.Itoa(len(c.Actions)) + " actions"
	return p, "", Expected("path", `a key under "params" or "edges", or of one of the `+counts+`, such as "bodies.0.angle"`, path)
}

// indexOf reads an index, and gives one past any list for other text.
func indexOf(text string) int {
	// strconv.Atoi would bring its quoting tables into the download.
	index := 0
	for _, digit := range []byte(text) {
		index = min(10*index+int(digit-'0'), MaxActions)
	}
	if index == MaxActions || strconv.Itoa(index) != text {
		return math.MaxInt32
	}
	return index
}

// locate finds the object or list that holds a path's last key. A side's first part may be named with or without
// its 0, so that a slider keeps its place when the side gains a part.
func locate(tree any, path string) (object map[string]any, list []any, key string) {
	for {
		key, rest, deeper := strings.Cut(path, ".")
		object, _ = tree.(map[string]any)
		list, _ = tree.([]any)
		switch {
		case object != nil && key == "0" && deeper:
		case len(list) > 0 && indexOf(key) == math.MaxInt32:
			tree, rest = list[0], path
		case !deeper:
			return object, list, key
		case object != nil:
			tree = object[key]
		case indexOf(key) < len(list):
			tree = list[indexOf(key)]
		default:
			return nil, nil, ""
		}
		path = rest
	}
}

func replaceAt(tree any, path string, value any) bool {
	object, list, key := locate(tree, path)
	switch {
	case object != nil:
		object[key] = value
	case indexOf(key) < len(list):
		list[indexOf(key)] = value
	default:
		return false
	}
	return true
}

// numberAt returns the number at a path.
func (c *Config) numberAt(path string) (float64, error) {
	p, rest, err := c.partAt(path)
	if err != nil {
		return 0, err
	}
	walk := &Codec{mode: encoding, kind: c.Kind(), zeros: true}
	object, list, key := locate(walk.inside("", nil, func() { p.keys(walk) }), rest)
	value := object[key]
	if indexOf(key) < len(list) {
		value = list[indexOf(key)]
	}
	number, ok := value.(float64)
	if !ok {
		return 0, Expected(shorten(path), "a number that the scene has", value)
	}
	return number, nil
}
