// The slots' memory. The bus has the read port to itself, so it never waits. Between jobs the write
// port overwrites the slots that are no longer held.

module spicule_slots
  import spicule_pkg::*;
#(
  parameter int unsigned Slots    = 8,
  parameter bit          Gaussian = 1'b0,
  parameter int unsigned Width    = 24     // a word is read sign-extended
) (
  input  logic             clk_i,
  input  logic             rst_ni,

  input  logic [Slots-1:0] pending_i,
  input  logic [Slots-1:0] valid_i,

  input  logic             filling_i,
  input  slot_t            first_i,    // of the job's slots
  input  logic             triple_i,   // it has three, and the last ends after SummaryWords
  input  logic             short_i,    // only the first MaxTau words are being filled
  input  logic             write_i,    // readable two cycles later
  input  logic [9:0]       windex_i,   // in the job's slots
  input  logic [Width-1:0] wdata_i,

  input  logic             read_i,
  input  slot_t            rslot_i,
  input  logic [7:0]       rindex_i,
  output logic [31:0]      rdata_o,    // in the cycle after read_i
  output logic             rvalid_o,   // likewise

  output logic             scrubbing_o,
  output logic             busy_o
);

  localparam int unsigned AddrWidth = $clog2(256 * Slots);
  typedef logic [AddrWidth-1:0] addr_t;

  function automatic logic [Slots-1:0] one_hot(slot_t slot);
    return Slots'(1) << slot;
  endfunction

  logic [Slots-1:0] filled;
  slot_t            wslot;

  assign filled = Slots'({triple_i, triple_i, 1'b1}) << first_i;
  assign wslot  = first_i + slot_t'(windex_i[9:8]);

  // Scrubbing.

  logic [Slots-1:0] dirty_q, short_q, stale;
  slot_t            scrub_slot_q;
  logic [7:0]       scrub_index_q;
  logic             scrub_here, scrub, scrub_last;

  assign stale      = dirty_q & ~pending_i & ~valid_i;
  assign scrub_here = |(stale & one_hot(scrub_slot_q));
  assign scrub      = scrub_here && !filling_i;
  assign scrub_last = scrub && &scrub_index_q;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      dirty_q       <= '1;
      short_q       <= '0;
      scrub_slot_q  <= '0;
      scrub_index_q <= '0;
    end else begin
      if (filling_i) begin
        dirty_q <= dirty_q | filled;
        short_q <= short_i ? short_q | filled : short_q & ~filled;
      end else if (scrub_last) begin
        dirty_q <= dirty_q & ~one_hot(scrub_slot_q);
      end
      scrub_index_q <= scrub_here ? scrub_index_q + 8'(scrub) : '0;
      if (!scrub_here && stale != '0) begin
        scrub_slot_q <= scrub_slot_q == slot_t'(Slots - 1) ? '0 : scrub_slot_q + 1'b1;
      end
    end
  end

  // Writing.

  logic             write_q, fill;
  addr_t            waddr_q;
  logic [Width-1:0] wdata_q;

  assign fill = filling_i && write_i;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) write_q <= 1'b0;
    else write_q <= fill || scrub;
  end

  always_ff @(posedge clk_i) begin
    waddr_q <= fill ? addr_t'({wslot, windex_i[7:0]}) :
               scrub ? addr_t'({scrub_slot_q, scrub_index_q}) : '0;
    wdata_q <= fill ? wdata_i : '0;
  end

  // Reading. The slot must be valid both when the memory is read and when the word is delivered.

  logic [Slots-1:0] summaries, readable, read_slot_q;
  logic             read;
  logic [Width-1:0] word;

  if (Gaussian) begin : gen_summaries
    logic [Slots-1:0] summary_q;  // written by the job that makes a slot valid

    always_ff @(posedge clk_i) begin
      if (filling_i) summary_q <= summary_q & ~filled | filled & filled << 2;
    end

    assign summaries = summary_q;
  end else begin : gen_no_summaries
    assign summaries = '0;
  end

  assign readable = valid_i & one_hot(rslot_i) & (32'(rindex_i) < MaxTau ? '1 : ~short_q) &
                    (32'(rindex_i) < SummaryWords ? '1 : ~summaries);
  assign read     = read_i && readable != '0;

  always_ff @(posedge clk_i) read_slot_q <= read_i ? readable : '0;

  // A scrub ends with a read of a zero, which flushes the memory's output register.
  spicule_ram #(
    .Depth(256 * Slots),
    .Width(Width)
  ) u_ram (
    .clk_i,
    .write_i(write_q),
    .waddr_i(waddr_q),
    .wdata_i(wdata_q),
    .read_i (read || scrub_last),
    .raddr_i(read ? addr_t'({rslot_i, rindex_i}) : addr_t'({scrub_slot_q, 8'd0})),
    .rdata_o(word)
  );

  assign rdata_o     = 32'(signed'(word));
  assign rvalid_o    = |(read_slot_q & valid_i);
  assign scrubbing_o = stale != '0 || (write_q && !filling_i);
  assign busy_o      = stale != '0 || write_q || scrub_index_q != '0;

endmodule
