//go:build unix

package main

import (
	"os/exec"

	"khatam/assets"
)

// messageBox shows a message without OpenGL, by the first of the desktops' programs that is installed.
// The box outlives Khatam, so that a script is not kept waiting.
func messageBox(message string) {
	for _, command := range [][]string{
		{
			"osascript", "-e", "on run argv", "-e",
			"display alert (item 1 of argv) as critical", "-e", "end run", message,
		},
		{"zenity", "--error", "--no-markup", "--title", assets.Name, "--text", message},
		{"kdialog", "--title", assets.Name, "--error", message},
		{"xmessage", "-center", "-title", assets.Name, message},
	} {
		if exec.Command(command[0], command[1:]...).Start() == nil {
			return
		}
	}
}
