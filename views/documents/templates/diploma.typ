#import "style.typ": *
#show: house-style
#set text(size: 14pt)

#let line-width = 150mm

// The border is a novuss table's edge, with a pocket in each corner.
#let frame(metal) = {
  place(center + horizon, rect(width: 188mm, height: 275mm, stroke: 2.6mm + green))
  place(center + horizon, rect(width: 181mm, height: 268mm, stroke: 0.9pt + metal))
  for x in (22mm, 188mm) {
    for y in (22mm, 275mm) {
      centred-at(x, y, circle(radius: 4mm, stroke: 0.7pt + metal))
      centred-at(x, y, circle(radius: 2.6mm, fill: metal))
    }
  }
}

// Eight discs, as they stand before the first stroke.
#let discs(metal) = stack(dir: ltr, spacing: 1.6mm, ..range(8).map(_ => circle(radius: 0.9mm, fill: metal)))

#let wreath(metal) = for side in (-1, 1) {
  let leaf = curve(fill: metal, curve.quad((2.6mm, -3mm), (0mm, -7mm)), curve.quad((-2.6mm, -3mm), (0mm, 0mm)))
  for step in range(9) {
    let angle = side * (166deg - step * 15deg)
    for tilt in (52deg, 112deg) {
      let turned = rotate(angle - side * tilt, origin: top + left, leaf)
      place(top + left, dx: 25mm + 18mm * calc.sin(angle), dy: 23mm - 18mm * calc.cos(angle), turned)
    }
  }
}

#for winner in data.winners {
  let metal = metals.at(winner.place - 1)
  let line-of(words, height) = fitted(words, line-width, height)
  page(paper: "a4", margin: (x: 30mm, top: 27mm, bottom: 30mm), background: frame(metal), {
    set align(center)
    stack(
      emblem(21mm),
      6mm,
      text(size: 10.5pt, fill: green, spaced(data.overline)),
      13mm,
      text(size: 58pt, fill: green, spaced(data.title, tracking: 0.12em)),
      8mm,
      discs(metal),
      11mm,
      text(size: 15pt, style: "italic", fill: faint, data.awarded),
      2mm,
      text(size: 40pt, weight: "semibold", line-of(winner.name, 23mm)),
      text(size: 15pt, line-of(winner.faculty, 7mm)),
      7mm,
      box(width: 50mm, height: 47mm, { wreath(metal); centred-at(25mm, 23mm, medal(winner.place, 12.5mm)) }),
      2mm,
      text(size: 20pt, style: "italic", line-of(winner.merit, 9mm)),
      1mm,
      text(size: 22pt, weight: "semibold", fill: green, line-of(data.event.name, 16mm)),
      text(size: 13pt, line-of(data.event.venue, 8mm)),
      1.5mm,
      text(size: 13pt, data.event.date),
    )
    place(bottom, dy: -2mm, pad(x: 5mm, text(size: 11pt, signature-lines(data.signatories))))
    set text(fill: faint)
    if data.event.organisers != none {
      place(bottom, dy: 10mm, text(size: 10.5pt, line-of(data.event.organisers, 8mm)))
    }
  })
}
