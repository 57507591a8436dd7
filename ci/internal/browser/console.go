package browser

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/chromedp/chromedp"
)

// console gathers what went wrong in a page.
type console struct {
	mu      sync.Mutex
	faults  []string
	allowed []string
}

// note keeps errors, and whatever Go prints: the game prints nothing unless it panics.
func (c *console) note(m chromedp.ConsoleMessage) {
	if m.Type == chromedp.ConsoleError || m.IsException() || m.Type == chromedp.ConsoleLog {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.faults = append(c.faults, fmt.Sprint(m, " ", m.URL))
	}
}

// Allow lets pass the console errors that contain text, for a test that provokes them.
func (c *console) Allow(text string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.allowed = append(c.allowed, text)
}

// Faults are the console's errors so far, less those allowed.
func (c *console) Faults() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(c.faults), func(fault string) bool {
		return slices.ContainsFunc(c.allowed, func(text string) bool { return strings.Contains(fault, text) })
	})
}
