package domain

import "math"

// FallDistribution is the frequency distribution of unlucky falls. Element k is the number of bridges, out of all 2ⁿ
// with n columns, that cause k unlucky falls. Each column is an independent fair guess, so it is Binomial(n, ½).
type FallDistribution []int

// NewFallDistribution returns the distribution for length, which is that row of Pascal's triangle.
func NewFallDistribution(length Length) FallDistribution {
	distribution := make(FallDistribution, length+1)
	distribution[0] = 1
	for falls := 1; falls < len(distribution); falls++ {
		distribution[falls] = distribution[falls-1] * (len(distribution) - falls) / falls
	}
	return distribution
}

// PercentWithMore returns the percentage of crossings whose unlucky fall count is greater than falls.
func (d FallDistribution) PercentWithMore(falls Count) int {
	return d.computePercentOfTotal(d[falls+1:])
}

// PercentWithFewer returns the percentage of crossings whose unlucky fall count is less than falls.
func (d FallDistribution) PercentWithFewer(falls Count) int {
	return d.computePercentOfTotal(d[:falls])
}

// computePercentOfTotal returns subset as a rounded percentage of d. The result is at most 99, because subset excludes the
// player's own crossing.
func (d FallDistribution) computePercentOfTotal(subset FallDistribution) int {
	return min(99, int(math.Round(100*float64(subset.sum())/float64(d.sum()))))
}

func (d FallDistribution) sum() (total int) {
	for _, count := range d {
		total += count
	}
	return total
}
