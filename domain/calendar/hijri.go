package calendar

import "fmt"

var hijriMonths = [...]string{
	"Muharram", "Safar", "Rabi I", "Rabi II", "Jumada I", "Jumada II",
	"Rajab", "Shaban", "Ramadan", "Shawwal", "Dhu al-Qadah", "Dhu al-Hijjah",
}

// Hijri writes a Julian date in the tabular Islamic calendar, as "25 Rabi II 583". It is empty for any other date,
// and for one before 16 July 622.
func (d Date) Hijri() string {
	const epoch = 1948440 // the Julian Day Number of 1 Muharram 1
	days := d.julianDay() - epoch
	if !d.In(Julian) || days < 0 {
		return ""
	}
	// Thirty years have 10,631 days, of which 11 are leap days, and two months have 59.
	year := (30*days + 10646) / 10631
	days -= 354*(year-1) + (3+11*year)/30
	month := min(len(hijriMonths)-1, 2*days/59)
	return fmt.Sprintf("%d %s %d", days-(59*month+1)/2+1, hijriMonths[month], year)
}

func (d Date) julianDay() int { return d.Calendar().firstDay + d.Number() - 1 }
