package browser

// Model is the kind of device that the browser runs on.
type Model int

// The models. Any computer counts as a laptop, since browsers do not tell.
const (
	Laptop Model = iota
	Phone
	Tablet
)

// DeviceModel guesses this device's from the browser's name.
func DeviceModel() Model {
	switch {
	case agentIs("iPad"):
		return Tablet
	case agentIs("iPhone"), agentIs("Mobile"):
		return Phone
	case IOS(), agentIs("Android"):
		return Tablet
	}
	return Laptop
}
