// The fault wipes all data in time.

module zeroize_checker #(
  parameter int unsigned Slots = 1,  // 0: no memories
  parameter bit          Dma   = 1'b0
) (
  input logic          clk_i,
  input logic          rst_ni,
  input logic          fault,
  input logic          busy,
  input logic          dma_hready,
  input logic          dma_busy,
  input logic          dma_runs,
  input logic [8191:0] flops,
  input logic [8191:0] memories,
  input logic [8191:0] buffers
);

  localparam int unsigned FlopCycles   = 3;
  localparam int unsigned MemoryCycles = 258 * Slots + 8;
  localparam int unsigned DmaCycles    = 6;  // of those in which memory is ready

  logic [$clog2(MemoryCycles+1)-1:0] age_q;
  logic [2:0]                        dma_age_q;
  logic                              wiping, held_data_q;

  assign wiping = rst_ni && fault;

  always_ff @(posedge clk_i) begin
    age_q       <= wiping ? age_q + (32'(age_q) < MemoryCycles) : '0;
    dma_age_q   <= wiping ? dma_age_q + (32'(dma_age_q) < DmaCycles && dma_hready) : '0;
    held_data_q <= rst_ni && !fault && flops != '0;
  end

  rule flops_by_induction (
    rst_ni, fault && (32'(age_q) >= FlopCycles || !busy), flops == '0 && !dma_runs
  );
  rule buffers_when_idle (rst_ni, fault && !busy, buffers == '0);

  if (Slots > 0) begin : memory
    rule words_by_induction (
      rst_ni, fault && (32'(age_q) >= MemoryCycles || !busy), memories == '0
    );
    scrub_lemmas #(Slots) lemmas (rst_ni, fault && 32'(age_q) >= FlopCycles, 16'(age_q));
  end
  if (Dma) begin : dma
    rule lets_go (rst_ni, fault && 32'(dma_age_q) == DmaCycles, !dma_busy);
  end

  always_comb data_then_fault : cover (wiping && held_data_q);

endmodule
