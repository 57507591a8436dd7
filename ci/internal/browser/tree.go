package browser

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
)

// Node is one thing that a screen reader would meet.
type Node struct {
	// Role is Chromium's name for it: button, heading, image, paragraph, radio, slider, status, switch...
	Role string
	// Name is its accessible name or, for a paragraph or live region, its text.
	Name, Description, Value string
	// Within is the role and name of what encloses it, as in "radiogroup Theme".
	Within                     string
	Focused, Checked, Disabled bool

	element cdp.BackendNodeID
}

// Tree is Chromium's accessibility tree, flattened in reading order.
type Tree []Node

// Tree reads the accessibility tree.
func (tab *Tab) Tree() Tree {
	tab.t.Helper()
	nodes := Call(tab, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{}).Nodes
	byID := map[accessibility.NodeID]*accessibility.Node{}
	for _, n := range nodes {
		byID[n.NodeID] = n
	}
	var tree Tree
	var walk func(n *accessibility.Node, parent int)
	walk = func(n *accessibility.Node, parent int) {
		switch role := text(n.Role); {
		case n.Ignored || role == "generic" || role == "InlineTextBox":
		case role == "StaticText":
			if text(byID[n.ParentID].Name) == "" {
				tree[parent].Name = strings.TrimSpace(tree[parent].Name + " " + text(n.Name))
			}
		default:
			node := newNode(n)
			if parent >= 0 {
				node.Within = tree[parent].Role + " " + tree[parent].Name
			}
			parent, tree = len(tree), append(tree, node)
		}
		for _, id := range n.ChildIDs {
			if child := byID[id]; child != nil {
				walk(child, parent)
			}
		}
	}
	walk(nodes[0], -1)
	return tree
}

func newNode(n *accessibility.Node) Node {
	has := func(name accessibility.PropertyName) bool {
		return slices.ContainsFunc(n.Properties, func(p *accessibility.Property) bool { return p.Name == name && text(p.Value) == "true" })
	}
	return Node{
		Role: text(n.Role), Name: text(n.Name), Description: text(n.Description), Value: text(n.Value),
		// The page as a whole counts as focused whenever anything in it is.
		Focused: has(accessibility.PropertyNameFocused) && n.ParentID != "",
		Checked: has(accessibility.PropertyNameChecked), Disabled: has(accessibility.PropertyNameDisabled),
		element: n.BackendDOMNodeID,
	}
}

// text is a string as it is, and any other value as JSON spells it.
func text(v *accessibility.Value) (s string) {
	if v != nil && json.Unmarshal(v.Value, &s) != nil {
		s = string(v.Value)
	}
	return s
}

// Find is the first node of that role whose name is name or, failing that, starts with it.
func (tree Tree) Find(role, name string) (Node, bool) {
	if n, ok := tree.First(func(n Node) bool { return n.Role == role && n.Name == name }); ok {
		return n, true
	}
	return tree.First(func(n Node) bool { return n.Role == role && strings.HasPrefix(n.Name, name) })
}

// First is the first node that matches.
func (tree Tree) First(matches func(Node) bool) (Node, bool) {
	if i := slices.IndexFunc(tree, matches); i >= 0 {
		return tree[i], true
	}
	return Node{}, false
}

// Focus is the node that has the keyboard, or the zero Node.
func (tree Tree) Focus() Node {
	n, _ := tree.First(func(n Node) bool { return n.Focused })
	return n
}

// String lists the nodes, one a line.
func (tree Tree) String() string {
	var lines strings.Builder
	for _, n := range tree {
		fmt.Fprintf(&lines, "%s %q %s %s", n.Role, n.Name, n.Description, n.Value)
		if n.Checked {
			lines.WriteString(" (checked)")
		}
		if n.Focused {
			lines.WriteString(" (focused)")
		}
		lines.WriteByte('\n')
	}
	return lines.String()
}

// Await waits for Find to find a node.
func (tab *Tab) Await(role, name string) (n Node) {
	tab.t.Helper()
	tab.WaitUntil(fmt.Sprintf("%s %q", role, name), func() (found bool) {
		n, found = tab.Tree().Find(role, name)
		return found
	})
	return n
}

// Box is where something lies.
type Box struct{ Min, Max Point }

// Centre is the middle of the box.
func (b Box) Centre() Point { return Point{(b.Min.X + b.Max.X) / 2, (b.Min.Y + b.Max.Y) / 2} }

// Box is where a finger exploring the screen would find n.
func (tab *Tab) Box(n Node) Box {
	tab.t.Helper()
	q := Call(tab, dom.GetBoxModel, dom.GetBoxModelParams{BackendNodeID: n.element}).Model.Border
	return Box{Point{q[0], q[1]}, Point{q[4], q[5]}}
}
