// Package mistaken has one mistake for each target but 64-bit Android.
package mistaken
