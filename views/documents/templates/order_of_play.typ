#import "style.typ": *
#show: house-style
#set page(paper: "a4", margin: 12mm, footer: text(size: 8pt, fill: faint, font-note))

// The lines get smaller, in more columns, to keep to one page. Beyond about 200, they go on to the next.
#let room = 248mm
#let count = data.listings.map(listing => listing.lines.len() + 1.6).sum()
#let longest = calc.max(..data.listings.map(listing => listing.lines.len() + 1.6))
#let column-count = if count <= 30 { 1 } else if count <= 100 { 2 } else { 3 }
#let is-split = longest > 20 // a short list stays in one column
#let per-column = if is-split { count / column-count + 3 } else {
  calc.min(count, count / column-count + longest, calc.ceil(data.listings.len() / column-count) * longest)
}
#let line-height = calc.max(3.6mm, calc.min(room / per-column, 12mm))
#let width = (186mm - 5mm * (column-count - 1)) / column-count
#let size = calc.min(2.1pt * (line-height / 1mm), 0.11pt * (width / 1mm))

#place(top, float: true, scope: "parent", clearance: 4mm, stack(
  spacing: 2mm,
  text(size: 24pt, weight: "semibold", fill: green, fitted(data.title + " · " + data.event.name, 186mm, 11mm, alignment: left)),
  text(size: 10pt, fill: faint, data.lead),
))

#set text(size: size)
#set block(spacing: 0pt)
#let cell(words, share, alignment) = fitted(words, share * width - 2.4mm, line-height, alignment: alignment)

#columns(column-count, gutter: 5mm, for listing in data.listings {
  block(breakable: listing.lines.len() > 18, below: 0.4 * line-height, table(
    columns: (0.42 * width, 0.42 * width, 0.16 * width),
    rows: line-height,
    inset: (x: 1.2mm, y: 0pt),
    stroke: 0.4pt + rule,
    table.header(table.cell(colspan: 3, fill: tint, strong(text(fill: green, cell(listing.title, 1, left))))),
    ..listing.lines.map(line => (
      ..line.names.map(name => cell(name, 0.42, left)),
      cell(line.note, 0.16, center),
    )).flatten(),
  ))
})
