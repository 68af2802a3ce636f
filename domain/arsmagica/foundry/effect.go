package foundry

import (
	"cmp"
	"slices"
	"strings"
)

// effect is an Active Effect. Foundry 14 keeps its changes under System, and 12 and 13 at the top.
type effect struct {
	Disabled bool
	// Transfer is false on an item's effect that does not pass to its owner.
	Transfer *bool
	Duration struct{ Expired bool }
	Changes  []change
	System   struct{ Changes []change }
}

// change has a Type from Foundry 14 on, and a Mode before.
type change struct {
	Key, Type string
	Mode      figure
	Value     word
	Priority  *figure
}

// modes are in the order of their numbers, which is also the order that they apply in.
var modes = []string{"custom", "multiply", "add", "downgrade", "upgrade", "override"}

func (c change) mode() string {
	if n := c.Mode.whole(); c.Type == "" && n >= 0 && n < len(modes) {
		return modes[n]
	}
	return c.Type
}

func (c change) priority() figure {
	if c.Priority != nil {
		return *c.Priority
	}
	return figure(10 * slices.Index(modes, strings.Replace(c.mode(), "subtract", "add", 1)))
}

// effects are an actor's enabled changes, by the key that they change, in the order that they apply.
type effects map[string][]change

func effectsOf(d document) effects {
	all := slices.Clone(d.Effects)
	for _, item := range d.Items {
		if !item.System.Hidden { // which is not on the sheet either
			all = append(all, slices.DeleteFunc(slices.Clone(item.Effects), func(e effect) bool {
				return e.Transfer != nil && !*e.Transfer
			})...)
		}
	}
	var changes []change
	for _, effect := range all {
		switch {
		case effect.Disabled || effect.Duration.Expired:
		case len(effect.System.Changes) > 0:
			changes = append(changes, effect.System.Changes...)
		default:
			changes = append(changes, effect.Changes...)
		}
	}
	slices.SortStableFunc(changes, func(a, b change) int { return cmp.Compare(a.priority(), b.priority()) })
	byKey := effects{}
	for _, change := range changes {
		key := strings.TrimPrefix(change.Key, "system.")
		byKey[key] = append(byKey[key], change)
	}
	return byKey
}

// number applies the effects to a number.
func (e effects) number(key string, value figure) figure {
	for _, change := range e[key] {
		by, isNumber := change.Value.figure()
		if !isNumber {
			continue
		}
		switch change.mode() {
		case "multiply":
			value *= by
		case "add":
			value += by
		case "subtract":
			value -= by
		case "downgrade":
			value = min(value, by)
		case "upgrade":
			value = max(value, by)
		case "override":
			value = by
		}
		value = max(-largest, min(largest, value))
	}
	return value
}

// flag applies the effects to a yes-or-no value.
func (e effects) flag(key string, value bool) bool {
	for _, change := range e[key] {
		value = strings.EqualFold(string(change.Value), "true") || (value && change.mode() != "override")
	}
	return value
}
