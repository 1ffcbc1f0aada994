# A libFuzzer target for each reader; docs/testing.md says how to build and run them.
# Each is named with the format that it forces. An empty one goes by the content.
fuzz_targets = {
  'any': '',
  'ascii': 'ascii',
  'json': 'json',
  'movingai': 'movingai',
  'picture': 'png',
  'thin': 'thin',
}

has_fuzzer = cc.links(
  'int LLVMFuzzerTestOneInput (const char *data, unsigned long size) { return !data && size; }',
  args: '-fsanitize=fuzzer',
  name: 'libFuzzer',
)

if has_fuzzer
  fuzzers = []
  foreach name, format : fuzz_targets
    fuzzers += executable(
      'fuzz-' + name, 'fuzz-reader.c',
      c_args: '-DFUZZ_FORMAT="@0@"'.format(format),
      link_args: '-fsanitize=fuzzer',
      dependencies: formats_dep,
      build_by_default: false,
    )
  endforeach
  foreach name : ['design', 'pixels', 'scenario']
    fuzzers += executable(
      'fuzz-' + name, 'fuzz-@0@.c'.format(name),
      link_args: '-fsanitize=fuzzer',
      dependencies: formats_dep,
      build_by_default: false,
    )
  endforeach
  alias_target('fuzzers', fuzzers)
endif
