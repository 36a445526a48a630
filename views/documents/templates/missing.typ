// Tells which of the given characters no font has: they measure the same as one that cannot exist.
#let ink(character) = measure(text(top-edge: "bounds", bottom-edge: "bounds", character))

#context {
  let empty-box = ink("\u{10FFFF}")
  let missing = json(bytes(sys.inputs.characters)).filter(character => ink(character) == empty-box)
  [#metadata(missing) <missing>]
}
