package magic

import (
	"khatam/domain/record"
	"khatam/domain/systems/solomonic/model"
)

func SahirField(at *record.ID) record.Field {
	return record.LinkTo("sahir", "Sahir", at, model.SahirKey).Or("none: type the numbers")
}
