// Why the memories are zero in time: a word that is not zero still has its scrub ahead, and each
// cycle of a fault brings that nearer. With these, induction needs no trace of a whole scrub.

`define SAMPLERS proof.bus.u_dut.u_core.gen_samplers.u_samplers
`define SEEDS `SAMPLERS.u_seeds
`define MAP `SAMPLERS.u_challenge
`define SLOTS `SAMPLERS.u_slots

module scrub_lemmas #(
  parameter int unsigned Slots = 1
) (
  input logic        rst_ni,
  input logic        settled,  // the fault has wiped the flip-flops
  input logic [15:0] age
);

  function automatic logic seed_owed(logic [5:0] address);
    return `SEEDS.words_q != '0 || (`SEEDS.scrubbing_q && address >= `SEEDS.scrub_q);
  endfunction

  function automatic logic map_owed(logic [7:0] address);
    return `MAP.dirty_q || (`MAP.scrubbing_q && address >= `MAP.scrub_q);
  endfunction

  function automatic logic slot_owed(logic [12:0] address);
    logic passed = `SLOTS.scrub_slot_q == address[12:8] && address[7:0] < `SLOTS.scrub_index_q;
    logic zeroed = `SLOTS.write_q && 13'(`SLOTS.waddr_q) == address && `SLOTS.wdata_q == '0;
    return (1'(`SLOTS.dirty_q >> address[12:8]) && !passed) || zeroed;
  endfunction

  logic        firsts_owed;
  logic [15:0] slot_cycles;  // a cycle for each word left, and for each step to the last dirty slot
  logic [4:0]  steps, distance;

  always_comb begin
    firsts_owed = 1'b1;
    slot_cycles = -16'(`SLOTS.scrub_index_q);
    steps       = '0;
    for (int s = 0; s < Slots; s++) begin
      if (`SLOTS.u_ram.ram_firsts_q[s]) firsts_owed &= slot_owed(13'(256 * s));
      distance = 5'(s) - `SLOTS.scrub_slot_q + (5'(s) < `SLOTS.scrub_slot_q ? 5'(Slots) : '0);
      if (`SLOTS.dirty_q[s]) slot_cycles += 16'd256;
      if (`SLOTS.dirty_q[s] && distance > steps) steps = distance;
    end
    slot_cycles += 16'(steps);
  end

  rule job_has_seed (rst_ni, 1'b1, !`SAMPLERS.run || `SEEDS.words_q != '0);
  rule job_has_slot (rst_ni, 1'b1, !`SAMPLERS.run || 32'(`SLOTS.wslot) < Slots);
  rule valid_is_dirty (rst_ni, 1'b1, (`SLOTS.valid_i & ~`SLOTS.dirty_q) == '0);
  rule fill_restarts_scrub (
    rst_ni, `SAMPLERS.run, `SLOTS.wslot != `SLOTS.scrub_slot_q || `SLOTS.scrub_index_q == '0
  );

  rule seeds_by_induction (
    rst_ni, 1'b1,
    (`SEEDS.scrubbing_q ? `SEEDS.scrub_q < 6'd48 : `SEEDS.scrub_q == '0) &&
    (!`SEEDS.u_ram.ram_word_q || seed_owed(`SEEDS.u_ram.chosen)) &&
    (!`SEEDS.u_ram.ram_firsts_q || seed_owed('0)) &&
    (!`SEEDS.u_ram.ram_output_q || seed_owed('1))
  );
  rule map_by_induction (
    rst_ni, 1'b1,
    (`MAP.scrubbing_q ? !`MAP.dirty_q : `MAP.scrub_q == '0) &&
    (!`MAP.u_map.ram_word_q || map_owed(`MAP.u_map.chosen)) &&
    (!`MAP.u_map.ram_firsts_q || map_owed('0)) &&
    (!`MAP.u_map.ram_output_q || map_owed('1))
  );
  rule slots_by_induction (
    rst_ni, 1'b1,
    32'(`SLOTS.scrub_slot_q) < Slots &&
    (`SLOTS.scrub_index_q == '0 || 1'(`SLOTS.dirty_q >> `SLOTS.scrub_slot_q)) &&
    (!`SLOTS.u_ram.ram_word_q || slot_owed(13'(`SLOTS.u_ram.chosen))) && firsts_owed &&
    (!`SLOTS.u_ram.ram_output_q || `SLOTS.dirty_q != '0)
  );
  rule progress_by_induction (
    rst_ni, settled,
    (!`SEEDS.scrubbing_q || age <= 16'(`SEEDS.scrub_q) + 16'd3) &&
    (!`MAP.scrubbing_q || age <= 16'(`MAP.scrub_q) + 16'd3) &&
    (`SLOTS.dirty_q == '0 || age + slot_cycles <= 16'(257 * Slots + 3))
  );

endmodule
