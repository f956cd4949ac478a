# Proves the assertions of proof.sv for all time, and reaches each of its covers, with Yosys and
# its ABC. Call `prove SOURCES PARAMETERS`, the second a dictionary. It writes in the current folder.

set formal [file dirname [file normalize [info script]]]
set depth 8 ;# cycles searched before each proof, which is also the base case of induction

# The flip-flops that never hold data: they tell only which accesses were made. Any other one must
# be zero after the fault, so a new flip-flop is checked until it is named here.
set public {
  u_core\.(active|refusing|unmapped|guarded|reg|op|write|offset|size|tamper|fault|wipe|cause|refused)_q
  u_core\.irq_ rights_q u_dut\.(error|owed|writing|reading|u_\w+\.full)_q
  u_dma\.(absorbing|copying|stopping|done|error|wiping|ended|addressing|address_word|moving\w*|slot_word)_q
  u_queue\.(entries|current|filler|seed)_q u_gearbox\.missing_q scrub dirty_q
  u_slots\.(short|write|waddr)_q summary_q u_keccak\.clear_q u_sponge\.cursor_q
}

# What holds a transfer that is under way on a bus, and so cannot be wiped before it ends.
set buffers {u_dut\.(wdata|u_\w+\.data)_q u_dma\.(address|length|hwdata)_q}

proc slurp {path} {
  set file [open $path]
  set text [read $file]
  close $file
  return $text
}

proc matches {patterns name} {
  return [regexp [regsub -all {\s+} [string trim $patterns] |] $name]
}

proc tie_residues {} {
  yosys tee -q -o wires.txt dump w:bus.u_dut.*_q
  yosys delete -input proof/flops proof/memories proof/buffers
  set used [dict create flops 0 memories 0 buffers 0]
  foreach {-> width name} [regexp -all -inline {wire (?:width (\d+) )?[^\\\n]*\\(\S+)} [slurp wires.txt]] {
    if {[matches $::public $name]} continue
    set kind flops
    if {[matches $::buffers $name]} { set kind buffers }
    if {[string match *.ram_* $name]} { set kind memories }
    set low [dict get $used $kind]
    dict incr used $kind [expr {$width eq "" ? 1 : $width}]
    yosys connect -nounset -set "$kind\[[expr {[dict get $used $kind] - 1}]:$low\]" $name
  }
  dict for {kind low} $used {
    yosys connect -nounset -set "$kind\[8191:$low\]" [expr {8192 - $low}]'d0
  }
}

# Whatever is cut out, the solver drives: the Keccak round and the Gaussian sampler's results
# always, and all that a bus rule must not depend on.
proc elaborate {sources parameters} {
  set options [list --top proof]
  dict for {name value} $parameters {
    lappend options -G [expr {$name eq "Bus" ? "Bus=\"$value\"" : "$name=$value"}]
  }
  set sources [lsearch -all -inline -not $sources */spicule_ram.sv]
  lappend sources {*}[glob -directory $::formal *.sv models/*.sv]
  if {[dict get $parameters Zeroize]} {
    yosys read_slang {*}$options {*}$sources
    yosys cutpoint w:*.u_keccak.stepped w:*.u_keccak.rdata_o w:bus.*.any_word w:bus.*.any_address
    if {[dict get $parameters Gaussian]} {
      yosys cutpoint w:*.u_gaussian.passes w:*.u_gaussian.data_o
    }
    tie_residues
  } else {
    yosys read_slang {*}$options --blackboxed-module spicule_samplers {*}$sources
    yosys cutpoint t:spicule_samplers w:*.u_keccak.rdata_o
  }
}

# Writes the design as NAME.aig, and returns the names of its assertions in ABC's order.
proc export {name} {
  yosys opt -fast -keepdc
  yosys techmap
  yosys opt -fast -keepdc
  yosys setundef -undriven -anyseq
  yosys dffunmap
  yosys aigmap
  yosys opt_clean
  yosys write_aiger -zinit -map $name.map -ywmap $name.json $name.aig
  regexp {"asserts": \[(.*?)\],\s*"assumes"} [slurp $name.json] -> asserts
  return [regexp -all -inline {[\w.]+} $asserts]
}

proc abc {name script} {
  return [exec yosys-abc -c "read_aiger $name.aig; fold; strash; $script"]
}

# Proves the design's assertions, and returns how many they are. A failure leaves trace.vcd.
proc holds {engine verdict} {
  yosys chformal -cover -remove
  set asserts [export asserts]
  set log [abc asserts "bmc3 -F $::depth"]
  if {![string match "*was asserted*" $log]} { set log [abc asserts $engine] }
  if {[string match "*was asserted*" $log]} {
    set shortest [abc asserts "bmc3; write_cex -a trace.aiw"]
    regexp {Output (\d+) of miter .* was asserted in frame (\d+)} $shortest -> index cycle
    yosys sim -r trace.aiw -map asserts.map -clock clk_i -vcd trace.vcd -q
    error "[lindex $asserts $index] fails in cycle $cycle: see [file normalize trace.vcd]"
  }
  if {![string match "*$verdict*" $log]} { error "no verdict: $log" }
  return [llength $asserts]
}

# Returns the design's covers, and those that no trace of so many cycles reaches. A cover is reached
# if the assertion of its opposite fails.
proc search {cycles} {
  yosys chformal -assert -remove
  yosys techmap -map $::formal/cover_to_assert.v
  set covers [export covers]
  set missed $covers
  set log [abc covers "bmc3 -a -x -F $cycles"]
  foreach {-> index} [regexp -all -inline {Output +(\d+) was (?:trivially )?asserted} $log] {
    set missed [lsearch -all -inline -not -exact $missed [lindex $covers $index]]
  }
  return [list $covers $missed]
}

proc reach_covers {zeroize} {
  set late {c:*.words_by_induction.* c:*.buffers_when_idle.* %u}
  yosys design -load whole
  if {$zeroize} { yosys chformal -cover -remove {*}$late c:bus.protocol.* }
  lassign [search 256] covers missed

  # A whole scrub is too long to search freely, so the block is left alone after its reset.
  if {$zeroize} {
    yosys design -load whole
    yosys chformal -cover -remove {*}$late %n
    yosys delete -input proof/reset_i proof/any_i proof/tamper_i
    yosys connect -nounset -set reset_i,any_i,tamper_i 81'd0
    lassign [search 9000] late_covers late_missed
    lappend covers {*}$late_covers
    lappend missed {*}$late_missed
  }
  if {[llength $missed]} { error "never reached: $missed" }
  return [llength $covers]
}

proc prove {sources parameters} {
  yosys logger -nowarn "undriven bit"
  set parameters [dict merge {Zeroize 0 Gaussian 0} $parameters]
  elaborate $sources $parameters
  yosys prep -top proof
  yosys memory_map
  yosys async2sync
  yosys chformal -lower
  yosys design -save whole

  # PDR finds its own invariants, but would need a clause for each bit of the state and each step
  # of a scrub. Those rules go to induction, which may assume what PDR has proved.
  set inductive c:*_by_induction.*
  yosys chformal -assert -remove $inductive
  set proved [holds "scorr; pdr" "Property proved"]
  if {[dict get $parameters Zeroize]} {
    yosys design -load whole
    yosys chformal -assert2assume $inductive %n
    incr proved [holds "orpos; ind -F $::depth" "Networks are equivalent"]
  }
  puts "$proved assertions proved, [reach_covers [dict get $parameters Zeroize]] covers reached"
}
