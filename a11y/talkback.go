//go:build !js

package a11y

import (
	"image"
	"strconv"

	"gioui.org/io/event"
	"gioui.org/io/pointer"
	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op/clip"
)

// talkBack gives a Screen to Gio as semantic ops, which its Android driver
// turns into TalkBack's nodes.
//
// That driver offers the click action but does not perform it, and Android then
// taps the middle of the node. So a node's bounds are how it is activated, and
// every touch must pass on to the handler beneath.
type talkBack struct{ announced int }

// nodeTag is a node's ID as the tag of a pointer handler.
type nodeTag string

// A tap in a slider's middle could only ever set it to half, so each of these
// parts, in hundredths of its width, is a button of its own. The outer two are
// narrow so that their middles lie at the ends of the knob's travel.
var sliderStops = [...]struct {
	name     string
	from, to int
}{{"lowest", 0, 4}, {"low", 4, 40}, {"middle", 40, 60}, {"high", 60, 96}, {"highest", 96, 100}}

func (t *talkBack) update(gtx layout.Context, s *Screen, announce func(string)) {
	defer pointer.PassOp{}.Push(gtx.Ops).Pop()
	for _, n := range s.Nodes {
		if n.Role != Slider {
			describe(gtx, n)
			continue
		}
		whole := n
		whole.Role, whole.Name = Text, n.Name+", "+strconv.Itoa(n.Value)+"%"
		describe(gtx, whole)
		for _, stop := range sliderStops {
			part := n.Bounds
			part.Min.X = n.Bounds.Min.X + n.Bounds.Dx()*stop.from/100
			part.Max.X = n.Bounds.Min.X + n.Bounds.Dx()*stop.to/100
			describe(gtx, Node{ID: n.ID + " " + stop.name, Role: Button, Name: n.Name + ": " + stop.name, Bounds: part, Disabled: n.Disabled})
		}
	}
	if s.MessageCount != t.announced && s.Message != "" {
		announce(s.Message)
	}
	t.announced = s.MessageCount
}

func describe(gtx layout.Context, n Node) {
	// The middle of a node that is partly scrolled away must be a place that can be tapped.
	if inView := n.Bounds.Intersect(image.Rectangle{Max: gtx.Constraints.Max}); !inView.Empty() {
		n.Bounds = inView
	}
	defer clip.Rect(n.Bounds).Push(gtx.Ops).Pop()
	if n.Group != "" {
		// Gio has no groups, so a choice says which it belongs to.
		n.Name = n.Group + ": " + n.Name
	}
	semantic.LabelOp(n.Name).Add(gtx.Ops)
	if n.Detail != "" {
		// TalkBack reads a description instead of the label, not after it.
		semantic.DescriptionOp(n.Name + ". " + n.Detail).Add(gtx.Ops)
	}
	semantic.EnabledOp(!n.Disabled).Add(gtx.Ops)
	class, isControl := classes[n.Role]
	if !isControl {
		return
	}
	class.Add(gtx.Ops)
	semantic.SelectedOp(n.On).Add(gtx.Ops)
	if n.Disabled {
		return
	}
	// Gio calls an area clickable when its handler asks for presses or releases.
	tag := event.Tag(nodeTag(n.ID))
	event.Op(gtx.Ops, tag)
	for more := true; more; {
		_, more = gtx.Event(pointer.Filter{Target: tag, Kinds: pointer.Release})
	}
}

var classes = map[Role]semantic.ClassOp{Button: semantic.Button, Switch: semantic.Switch, Choice: semantic.RadioButton}
