package main

import (
	"golang.org/x/sys/windows"

	"khatam/assets"
)

// messageBox shows a message without OpenGL, and waits until it is closed.
func messageBox(message string) {
	text, title := windows.StringToUTF16Ptr(message), windows.StringToUTF16Ptr(assets.Name)
	// There is no other way to tell.
	_, _ = windows.MessageBox(0, text, title, windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
}
