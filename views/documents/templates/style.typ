// What all the documents share: their data, colours, and ways to make any text fit.
#let data = json(bytes(sys.inputs.data))
#let font-note = sys.inputs.font-note

#let ink = rgb("#1b2420")
#let green = rgb("#17483a")
#let faint = rgb("#5f6a64")
#let rule = rgb("#b4bbb6")
#let tint = rgb("#e9efea")
#let wood = rgb("#f3e6c8")
#let red = rgb("#a8322a")
#let metals = (rgb("#b08a2e"), rgb("#7f8892"), rgb("#a2643a"))

#let house-style(body) = {
  set document(title: data.title + " · " + data.event.name)
  set text(font: "Libertinus Serif", lang: sys.inputs.language, fill: ink, hyphenate: false)
  body
}

#let spaced(words, tracking: 0.18em) = text(tracking: tracking, upper(words))

// Lets a word that is wider than the line break anywhere. Needs a context.
#let breakable(words, width) = words.replace(regex("[^ ]{4,}"), word => {
  let may-overflow = word.text.len() * text.size > width
  let overflows = may-overflow and measure(word.text).width > width
  if overflows { word.text.clusters().join("\u{200B}") } else { word.text }
})

// Text in a box of a fixed size. It shrinks a little to stay on one line, then wraps, then shrinks further.
#let fitted(words, width, height, alignment: center) = box(width: width, height: height, context {
  set align(alignment + horizon)
  set par(leading: 0.42em)
  let to-one-line = 0.99 * width / calc.max(measure(words).width, 1pt)
  let wrapped(size) = text(size: size, context breakable(words, width))
  let size = calc.clamp(to-one-line, 0.72, 1) * text.size
  while measure(wrapped(size), width: width).height > 0.9 * height { size *= 0.92 }
  wrapped(size)
})

#let centred-at(x, y, body) = place(top + left, dx: x, dy: y, {
  box(width: 0pt, height: 0pt, place(center + horizon, body))
})

// A novuss table from above, set up for the first stroke (7.4).
#let emblem(side, edge: green) = box(width: side, height: side, {
  let unit = side / 100
  let marking = 0.7 * unit + edge
  let at(x, y, body) = centred-at(x * unit, y * unit, body)
  let disc(colour) = circle(radius: 2.7 * unit, fill: colour)
  at(50, 50, square(size: side, radius: 5 * unit, fill: edge))
  at(50, 50, square(size: 88 * unit, fill: wood))
  at(50, 50, square(size: 56 * unit, stroke: marking))
  at(50, 50, circle(radius: 12 * unit, stroke: marking))
  at(50, 50, line(length: 56 * unit, stroke: marking))
  at(50, 50, line(length: 56 * unit, angle: 90deg, stroke: marking))
  for x in (14.5, 85.5) { for y in (14.5, 85.5) { at(x, y, circle(radius: 5.2 * unit, fill: edge)) } }
  for index in range(8) {
    at(50 + 5.6 * (index - 3.5), 8.9, disc(red))
    at(50 + 5.6 * (index - 3.5), 91.1, disc(ink))
  }
})

#let medal(place, radius) = box(width: 2 * radius, height: 2 * radius, {
  centred-at(radius, radius, circle(radius: radius, fill: metals.at(place - 1)))
  centred-at(radius, radius, circle(radius: 0.84 * radius, stroke: 0.03 * radius + white))
  centred-at(radius, radius, text(size: 1.25 * radius, fill: white, weight: "bold", str(place)))
})

#let signature-lines(titles) = grid(
  columns: titles.map(_ => 1fr),
  column-gutter: 22mm,
  align: center,
  inset: (top: 2.5mm),
  stroke: (top: 0.5pt + ink),
  ..titles.map(title => text(style: "italic", fill: faint, title)),
)
