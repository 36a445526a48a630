// Draws a bracket. Where a round leaves gaps between its matches, the next is tucked into them,
// which keeps the tree narrow enough for a phone.
#import "style.typ": *

#let card-width = 290pt
#let side-height = 31pt
#let card-height = 2 * side-height
#let gap = 30pt
#let tuck = 0.58 * card-width
#let elbow = 22pt
#let title-height = 28pt
#let connector = 1.6pt + rule.darken(15%)

#let side-of-card(side) = {
  let is-vacant = side.fate in ("unknown", "nobody")
  let seat-width = if side.seat == none { 0pt } else { 40pt }
  let name = text(
    size: if is-vacant { 19pt } else { 24pt },
    weight: if side.fate == "won" { "bold" } else { "regular" },
    style: if is-vacant { "italic" } else { "normal" },
    fill: if side.fate in ("won", "plays") { ink } else { faint },
    fitted(side.name, card-width - seat-width - 18pt, side-height - 5pt, alignment: left),
  )
  let seat = if side.seat != none {
    set text(size: 19pt, weight: "bold", fill: green)
    fitted(side.seat, seat-width - 4pt, side-height, alignment: left)
  }
  block(height: side-height, inset: (x: 9pt), fill: if side.fate == "won" { wood }, grid(
    columns: (seat-width, 1fr),
    rows: side-height,
    align: horizon,
    seat,
    if side.fate == "absent" { strike(name) } else { name },
  ))
}

#let card(match) = {
  let edge = if match.table == none { 1.2pt + rule } else { 2.5pt + red }
  block(width: card-width, fill: white, stroke: edge, radius: 5pt, clip: true, stack(
    side-of-card(match.sides.first()),
    line(length: 100%, stroke: 0.6pt + rule),
    side-of-card(match.sides.last()),
  ))
  if match.table != none {
    let label = text(size: 15pt, weight: "bold", fill: white, match.table)
    place(top + right, dx: -6pt, dy: -10pt, box(fill: red, radius: 4pt, inset: (x: 6pt, y: 3pt), label))
  }
}

#let round-title(title) = text(size: 18pt, weight: "semibold", fill: green, title)

// A round's matches in rows, for one that is too wide for a tree.
#let draw-list(round, width) = stack(spacing: 16pt, round-title(round.title), grid(
  columns: (card-width,) * calc.floor((width + gap) / (card-width + gap)),
  column-gutter: gap,
  row-gutter: 14pt,
  ..round.cards.map(card),
))

#let draw-rounds(rounds, bronze) = {
  let last = rounds.len() - 1
  let rows = rounds.first().positions
  let pitch = card-height + if rows >= 16 { 11pt } else { 26pt }
  let rows-each(depth) = rows / rounds.at(depth).positions
  let is-tucked(depth) = depth > 0 and rows-each(depth - 1) > 1 and rows-each(depth) > rows-each(depth - 1)
  let left-of(depth) = range(depth).map(d => if is-tucked(d + 1) { tuck } else { card-width + gap }).sum(default: 0pt)
  let middle-of(depth, position) = title-height + (position + 0.5) * rows-each(depth) * pitch
  let put(x, y, body) = place(top + left, dx: x, dy: y - side-height, box(width: card-width, body))
  let entitle(x, y, title) = put(x + 2pt, y - 20pt, round-title(title))

  let onward(depth, position) = {
    let (x, y) = (left-of(depth) + card-width, middle-of(depth, position))
    let next = middle-of(depth + 1, calc.floor(position * rows-each(depth) / rows-each(depth + 1)))
    let bend = x + if is-tucked(depth + 1) { elbow } else { gap / 2 }
    let corners = ((bend, y), (bend, next), (bend + gap, next))
    place(top + left, curve(stroke: connector, curve.move((x, y)), ..corners.map(curve.line)))
  }

  let foot = middle-of(0, rows - 1)
  let bronze-at = calc.max(foot, middle-of(last, 0) + card-height + 2 * title-height)
  if last == 2 { bronze-at = foot + card-height } // clear of the lower semi-final
  let height = side-height + if bronze == none { foot } else { bronze-at }

  box(width: left-of(last) + card-width, height: height, {
    for (depth, round) in rounds.enumerate() {
      let past-connector = if is-tucked(depth) { card-width - tuck + elbow + 6pt } else { 0pt }
      entitle(left-of(depth) + past-connector, middle-of(depth, 0), round.title)
      for match in round.cards {
        if depth < last { onward(depth, match.position) }
        put(left-of(depth), middle-of(depth, match.position), card(match))
      }
    }
    if bronze != none {
      entitle(left-of(last), bronze-at, bronze.title)
      put(left-of(last), bronze-at, card(bronze.cards.first()))
    }
  })
}

#let draw-band(band) = box(stack(
  spacing: 10pt,
  ..if band.title != none { (text(size: 26pt, weight: "bold", fill: ink, band.title),) },
  draw-rounds(band.rounds, band.bronze),
))
