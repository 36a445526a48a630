#import "style.typ": *
#show: house-style

#let weight-of(line) = if line.place.split("–").first() == "1" { "bold" } else { "regular" }
#let margin = 64pt
#let width = 1080pt - 2 * margin
#set page(width: 1080pt, height: 1350pt, margin: 0pt, fill: white)
#set text(number-width: "tabular")

#let words(content, width, height, ..look) = text(..look, fitted(content, width, height, alignment: left))

#let banner = grid(
  columns: (1fr, auto),
  align: horizon,
  stack(
    spacing: 8pt,
    text(size: 26pt, fill: wood, spaced(data.title)),
    words(data.event.name, width - 190pt, 116pt, size: 64pt, weight: "semibold", fill: white),
    words(data.event.venue + " · " + data.event.date, width - 190pt, 48pt, size: 30pt, fill: wood),
  ),
  emblem(160pt, edge: green.darken(45%)),
)

#let winner(player) = {
  let (room, size) = (width - 150pt, if player.place == 1 { 68pt } else { 54pt })
  grid(
    columns: (120pt, 1fr),
    column-gutter: 30pt,
    align: (center + horizon, horizon),
    medal(player.place, 0.86 * size),
    stack(
      words(player.name, room, 84pt, size: size, weight: "bold"),
      if player.faculty != "" { words(player.faculty, room, 34pt, size: 32pt, fill: faint) },
    ),
  )
}

// However many lines there are, they share the same room: in more columns, then in smaller letters.
#let ranking(lines) = {
  let room = if data.categories == () { 378pt } else { 224pt } - if data.note == none { 0pt } else { 36pt }
  let across = if lines.len() <= calc.floor(room / 64pt) { 1 } else if lines.len() <= 18 { 2 } else { 3 }
  let down = calc.ceil(lines.len() / across)
  let height = calc.min(68pt, room / down)
  let column = (width - (across - 1) * 48pt) / across
  let size = 0.6 * height
  let for-place = size * (0.6 + 0.5 * calc.max(..lines.map(line => line.place.clusters().len())))
  let row(line) = block(stroke: (top: 1pt + rule), width: column, {
    let for-points = if line.points == "" { 0pt } else { 2.2 * size }
    set text(size: size, weight: weight-of(line))
    grid(
      columns: (for-place, 1fr, for-points),
      align: (horizon, horizon, right + horizon),
      text(fill: faint, line.place),
      words(line.name, column - for-place - for-points, height),
      text(fill: green, weight: "bold", line.points),
    )
  })
  let parts = lines.chunks(down).map(part => stack(..part.map(row)))
  grid(columns: across, column-gutter: 48pt, align: top, ..parts)
}

#let categories = {
  let across = if data.categories.len() <= 4 { calc.max(1, data.categories.len()) } else { 4 }
  let column = (width - (across - 1) * 32pt) / across
  let places = data.categories.map(((_, lines)) => lines.map(line => line.place.clusters().len()))
  let for-place = 18pt + 14pt * calc.max(1, ..places.flatten())
  let winners(title, lines) = stack(
    words(title, column, 44pt, size: 32pt, weight: "semibold", fill: green),
    ..lines.map(line => grid(
      columns: (for-place, 1fr),
      align: horizon,
      text(size: 28pt, fill: faint, line.place),
      words(line.name, column - for-place, 42pt, size: 28pt, weight: weight-of(line)),
    )),
  )
  grid(columns: (column,) * across, column-gutter: 32pt, row-gutter: 6pt, align: top, ..data.categories.map(each => winners(..each)))
}

#grid(
  columns: 100%,
  rows: (280pt, 1fr, auto, auto, 84pt),
  inset: (x: margin),
  align: horizon,
  fill: (_, row) => (green, tint).at(row, default: white),
  banner,
  stack(spacing: 30pt, ..data.podium.map(winner)),
  if data.categories != () { pad(top: 24pt, categories) },
  if data.lines != () {
    pad(top: 34pt, stack(
      spacing: 20pt,
      text(size: 32pt, weight: "semibold", fill: green, data.heading),
      ranking(data.lines),
      ..if data.note != none { (text(size: 24pt, fill: faint, data.note),) },
    ))
  },
  words((..data.facts, font-note).join(" "), width, 60pt, size: 24pt, fill: faint),
)
