package ui

import (
	"strconv"
	"time"
)

// count is a number with its noun: "1 life", "2 lives".
func count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}

// clockFace is a time as 1:07, and spokenTime as "1 minute 7.3 seconds".
func clockFace(d time.Duration) string {
	seconds := int(d / time.Second)
	return strconv.Itoa(seconds/60) + ":" + strconv.Itoa(seconds%60/10) + strconv.Itoa(seconds%10)
}

func tenths(d time.Duration) string { return "." + strconv.Itoa(int(d/(time.Second/10)%10)) }

func spokenTime(d time.Duration) string {
	seconds := strconv.Itoa(int(d/time.Second%60)) + tenths(d) + " seconds"
	if d < time.Minute {
		return seconds
	}
	return count(int(d/time.Minute), "minute", "minutes") + " " + seconds
}

func percent(value int) string { return strconv.Itoa(value) + "%" }
