"""`spicule tool` hands the process over to a tool, in the environment that it needs."""

from command_support import finish, start


def test_the_tool_gets_its_options_and_its_environment(tmp_path):
    result = finish(start("tool", "renode", "--version", cwd=tmp_path))
    assert result.status == 0 and b"1.16.1" in result.out


def test_its_input_output_and_status_pass_through(tmp_path):
    compile_input = ("tool", "cc", "-xc", "-E", "-P", "-DA=a b", "-")
    assert finish(start(*compile_input, cwd=tmp_path), b"A")[:2] == (0, b"a b\n")
    assert finish(start(*compile_input, cwd=tmp_path), b"#error")[0] == 1


def test_an_unknown_tool_is_refused_with_the_known_ones(refusal):
    assert "verilator" in refusal("tool", "rm")
