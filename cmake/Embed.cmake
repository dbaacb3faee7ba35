# Writes the file `input` to `output` as a C array named `symbol`. Run with cmake -P.
file(READ "${input}" digits HEX)
string(REGEX REPLACE "(................................)" "\\1\n" digits "${digits}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${digits}")
file(WRITE "${output}"
  "#include <stddef.h>\n"
  "const unsigned char ${symbol}[] = {\n${bytes}0};\n"
  "const size_t ${symbol}_size = sizeof ${symbol} - 1;\n")
