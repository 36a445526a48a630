#import "style.typ": *
#import "tree.typ": draw-band
#show: house-style

#let line-width = 178mm
#let most-lines-unbroken = 26

#set text(size: 10pt, number-width: "tabular")
#set page(paper: "a4", margin: (x: 16mm, top: 16mm, bottom: 22mm), footer: context {
  set text(size: 8pt, fill: faint)
  grid(
    columns: (1fr, auto),
    align: horizon,
    row-gutter: 1mm,
    fitted((data.event.name, data.event.date, data.footer).filter(part => part != none).join(" · "), 160mm, 5mm, alignment: left),
    counter(page).display("1 / 1", both: true),
    font-note,
  )
})
#show heading: set text(fill: green, weight: "semibold")
#show heading.where(level: 1): set text(size: 15pt)
#show heading.where(level: 1): set block(above: 9mm, below: 3.5mm)
#show heading.where(level: 2): set text(size: 11.5pt)
#show heading.where(level: 2): set block(above: 6mm, below: 2.2mm)

#let paragraph(words) = context breakable(words, line-width)
#let small-print(lines) = text(size: 8.8pt, fill: faint, lines.map(paragraph).join(linebreak()))

// An estimate, because measuring every table would double the time and the memory.
#let lines-in(cell, width) = if type(cell.value) == str { calc.ceil(cell.value.len() * 1.8mm / width) } else { 1 }

#let draw-cell(cell, room, is-dense) = {
  let value = if type(cell.value) == str {
    context breakable(cell.value, room)
  } else if type(cell.value) == float {
    str(cell.value).replace(".", sys.inputs.decimal-mark)
  } else [#cell.value]
  if cell.look == "shaded" {
    table.cell(fill: rule)[]
  } else if cell.look == "box" {
    table.cell(align: top + left, inset: 1mm, block(height: 6mm, text(size: 7pt, fill: faint, value)))
  } else if cell.look == "code" {
    text(size: 8pt, font: "DejaVu Sans Mono", value)
  } else {
    if cell.look == "strong" { strong(value) } else { value }
    // Beside the figure, small print in a narrow column would be too small to read, and run into it.
    if cell.aside != none and is-dense { linebreak(); text(size: 0.88em, fill: faint, cell.aside) }
    if cell.aside != none and not is-dense { text(size: 0.75em, fill: faint, " " + cell.aside) }
  }
}

#let draw-table(content) = {
  let total = content.columns.map(column => column.width).sum()
  let widths = content.columns.map(column => column.width / total * line-width)
  let density = calc.min(1, calc.sqrt(125 / total)) // the cross-table of a large group is set smaller
  let is-dense = density < 0.95
  let padding = 1.5mm * calc.pow(density, 3)
  let draw-row(cells) = cells.zip(widths).map(((cell, width)) => {
    draw-cell(cell, width - 2 * padding, is-dense)
  })
  let titles = content.columns.map(column => {
    strong(text(size: 0.88em * calc.pow(density, 0.7), fill: green, column.title))
  })
  let lines = content.rows.map(row => calc.max(..row.zip(widths).map(pair => lines-in(..pair))))
  let second-lines = content.rows.filter(row => is-dense and row.any(cell => cell.aside != none)).len()
  let is-tall = lines.sum(default: 0) + second-lines / 2 + content.notes.len() > most-lines-unbroken
  block(above: if content.title == none { 3mm } else { 6mm }, breakable: is-tall, {
    set table.cell(breakable: calc.max(0, ..lines) > most-lines-unbroken)
    if content.title != none { heading(level: 2, content.title) }
    set par(leading: 0.45em)
    text(size: density * 1em, table(
      columns: widths,
      align: content.columns.map(column => horizon + if column.is_centred { center } else { left }),
      inset: (x: padding, y: 1.7mm),
      stroke: 0.4pt + rule,
      fill: (_, row) => if row == 0 { tint },
      table.header(..titles),
      ..content.rows.map(draw-row).flatten(),
    ))
    if content.notes != () { block(above: 2.2mm, small-print(content.notes)) }
  })
}

#let scaled-tree(tree) = context {
  let bands = tree.bands.map(band => (draw-band(band), measure(draw-band(band))))
  let zoom = calc.min(0.45, ..bands.map(((_, size)) => calc.min(line-width / size.width, 240mm / size.height)))
  for (drawing, size) in bands {
    block(above: 6mm, breakable: false, sticky: drawing == bands.last().first(), {
      box(width: zoom * size.width, height: zoom * size.height, {
        place(scale(zoom * 100%, origin: top + left, drawing))
      })
    })
  }
  block(above: 3mm, small-print((tree.notes.join(" ", default: ""),)))
}

#grid(
  columns: (1fr, auto),
  align: horizon,
  stack(
    text(size: 10pt, fill: green, spaced(data.title)),
    1.5mm,
    text(size: 24pt, weight: "semibold", fitted(data.event.name, 150mm, 12mm, alignment: left)),
    text(size: 12pt, fitted(data.event.venue + " · " + data.event.date, 150mm, 7mm, alignment: left)),
  ),
  emblem(22mm),
)
#block(above: 3mm, below: 3mm, line(length: 100%, stroke: 1pt + green))
#data.facts.map(paragraph).join(linebreak())

#let draw-section(section) = {
  heading(section.title)
  if section.lead != none { block(sticky: true, below: 3mm, small-print((section.lead,))) }
  for content in section.tables { draw-table(content) }
  if section.title in data.trees { scaled-tree(data.trees.at(section.title)) }
}

// The last section, with the seeds, is an appendix: what is signed ends before it.
#let (..signed, appendix) = data.sections
#for section in signed { draw-section(section) }
#if data.signatories != () { block(breakable: false, pad(top: 18mm, signature-lines(data.signatories))) }
#draw-section(appendix)
