package widgets

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"khatam/domain/sheet"
	"khatam/ui/style"
)

// Figure shows a drawing, no more than a width across. Label makes the object for each of its labels.
func Figure(figure sheet.Figure, most float32, label func(sheet.Label) fyne.CanvasObject) *fyne.Container {
	lines := &strokes{figure: figure}
	lines.ExtendBaseWidget(lines)
	objects := []fyne.CanvasObject{lines}
	for _, words := range figure.Labels {
		objects = append(objects, label(words))
	}
	return flow(func(objects []fyne.CanvasObject, size fyne.Size, put placer) float32 {
		width := min(most, size.Width)
		left, scale := (size.Width-width)/2, width/float32(figure.Width)
		put.at(lines, left, 0, width, float32(figure.Height)*scale)
		for i, words := range figure.Labels {
			object := objects[i+1]
			width := min(NaturalWidth(object), float32(words.Room)*scale)
			height := HeightFor(object, width)
			put.at(object, left+float32(words.At.X)*scale-width/2, float32(words.At.Y)*scale-height/2, width, height)
		}
		return float32(figure.Height) * scale
	}, func(float32, float32, int) float32 { return most }, objects)
}

type strokes struct {
	widget.BaseWidget
	figure sheet.Figure
	// zoom is 0 outside Zoomed.
	zoom float32
}

func (s *strokes) CreateRenderer() fyne.WidgetRenderer {
	return newDrawingRenderer(s, func(size fyne.Size) []fyne.CanvasObject {
		scale, thickness := float64(size.Width)/s.figure.Width, 1.2*cmp.Or(s.zoom, 1)
		at := func(x, y float64) fyne.Position { return fyne.NewPos(float32(x*scale), float32(y*scale)) }
		var objects []fyne.CanvasObject
		for _, area := range s.figure.Areas {
			objects = append(objects, polygon(area, at))
		}
		for _, line := range s.figure.Lines {
			for i, to := range line.Points[1:] {
				from := line.Points[i]
				objects = append(objects, &canvas.Line{
					Position1: at(from.X, from.Y), Position2: at(to.X, to.Y),
					StrokeColor: theme.Color(style.ToneColor(line.Tone)), StrokeWidth: thickness,
				})
			}
		}
		for _, ring := range s.figure.Rings {
			circle := &canvas.Circle{
				Position1:   at(ring.Centre.X-ring.Radius, ring.Centre.Y-ring.Radius),
				Position2:   at(ring.Centre.X+ring.Radius, ring.Centre.Y+ring.Radius),
				StrokeColor: theme.Color(style.ToneColor(ring.Tone)), StrokeWidth: thickness,
			}
			if ring.Soft {
				circle.StrokeColor, circle.StrokeWidth = nil, 0
			}
			circle.FillColor = thinned(style.ToneColor(ring.Tone), ring.Strength())
			objects = append(objects, circle)
		}
		return objects
	})
}

// polygon is no larger than its area, since every pixel of it is worked out.
func polygon(area sheet.Area, at func(x, y float64) fyne.Position) fyne.CanvasObject {
	least, most := area.Points[0], area.Points[0]
	for _, point := range area.Points {
		least = sheet.Point{X: min(least.X, point.X), Y: min(least.Y, point.Y)}
		most = sheet.Point{X: max(most.X, point.X), Y: max(most.Y, point.Y)}
	}
	shape := &canvas.ArbitraryPolygon{FillColor: thinned(style.ToneColor(area.Tone), area.Wash)}
	for _, point := range area.Points {
		shape.Points = append(shape.Points, at(point.X-least.X, point.Y-least.Y))
	}
	corner := at(most.X-least.X, most.Y-least.Y)
	shape.Move(at(least.X, least.Y))
	shape.Resize(fyne.NewSize(corner.X, corner.Y))
	return shape
}

// Picture shows a PNG or JPEG within a square.
func Picture(name string, data []byte, side float32) fyne.CanvasObject {
	image := canvas.NewImageFromResource(fyne.NewStaticResource(name, data))
	image.FillMode = canvas.ImageFillContain
	image.SetMinSize(fyne.NewSquareSize(side))
	return image
}
