package model

// The keys of the kinds.
const (
	SahirKey      = "sahir"
	SpiritKey     = "spirit"
	NaranjKey     = "naranj"
	EpisodeKey    = "fatra-bayna"
	LaboratoryKey = "laboratory"
	BondKey       = "khadim-bond"
	BindingKey    = "binding"
	WardKey       = "ward"
	LabTextKey    = "lab-text"
)

// The keys of the procedures. They are here so that a record's page can offer a procedure without importing it.
const (
	DiscernKey     = "solomonic.discern"
	SummonKey      = "solomonic.summon"
	BargainKey     = "solomonic.bargain"
	CastKey        = "solomonic.cast"
	ConcentrateKey = "solomonic.concentrate"
	CancelKey      = "solomonic.cancel"
	DismissKey     = "solomonic.dismiss"
	DutyKey        = "solomonic.duty"
	BaynaKey       = "solomonic.fatra-bayna"
	ReturnKey      = "solomonic.return"
	LabKey         = "solomonic.lab"
	TriggerKey     = "solomonic.trigger"
	BreakKey       = "solomonic.break"
	OpeningKey     = "solomonic.opening"
)
