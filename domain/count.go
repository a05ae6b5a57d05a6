package domain

import (
	"math"
	"strconv"
)

// Count is a saturating counter: it stops at MaxCount instead of overflowing.
type Count uint32

// MaxCount is the maximum value of a Count.
const MaxCount Count = math.MaxUint32

func (c Count) String() string { return strconv.FormatUint(uint64(c), 10) }

func (c Count) add(delta Count) Count { return c + min(delta, MaxCount-c) }

func (c *Count) increment() { *c = c.add(1) }

func boolToCount(condition bool) Count {
	if condition {
		return 1
	}
	return 0
}
