#import "style.typ": *
#show: house-style
#set page(paper: "a4", margin: 14mm)
#set align(center)

#let width = 182mm
#let code-width = 106mm - 11mm * calc.max(0, data.facts.len() - 6) // it gives way, to keep to one page

#block(width: width, fill: green, radius: 3mm, inset: 7mm, grid(
  columns: (32mm, 1fr),
  column-gutter: 8mm,
  align: left + horizon,
  emblem(32mm, edge: metals.first()),
  stack(
    spacing: 3mm,
    text(size: 12pt, fill: wood, spaced(data.overline)),
    text(size: 38pt, fill: white, weight: "semibold", fitted(data.event.name, 128mm, 22mm, alignment: left)),
  ),
))

#v(1fr)
#stack(
  text(size: 56pt, weight: "bold", fill: green, fitted(data.title, width, 20mm)),
  5mm,
  text(size: 17pt, data.how),
  2mm,
  image(bytes(data.code), format: "svg", width: code-width, alt: data.link),
  text(size: 13pt, font: "DejaVu Sans Mono", link(data.link, fitted(data.link, width, 6mm))),
)
#v(1fr)

#grid(
  columns: (56mm, 126mm),
  align: left + horizon,
  inset: (y: 0.8mm),
  stroke: (top: 0.5pt + rule),
  ..data.facts.map(((label, value)) => (
    text(size: 11pt, fill: green, spaced(label, tracking: 0.1em)),
    text(size: 18pt, fitted(value, 126mm, 9mm, alignment: left)),
  )).flatten(),
)

#set text(fill: faint)
#if data.event.organisers != none { text(size: 12pt, fitted(data.event.organisers, width, 7mm)) }
#place(bottom + center, dy: 5mm, text(size: 8pt, font-note))
