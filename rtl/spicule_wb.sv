// The accelerator as a Wishbone B4 slave with a window of 64 KiB.
// Without Pipelined it stalls until it answers, which suits classic and pipelined masters alike.

module spicule_wb
  import spicule_pkg::*;
  import spicule_bus_pkg::*;
#(
  parameter int unsigned Offload        = OffloadSample,  // 1 permute, 2 sponge, 3 sample
  parameter int unsigned Slots          = 8,
  parameter bit          Folded         = 1'b0,           // the small permutation
  parameter bit          Dma            = 1'b0,
  parameter bit          BusError       = 1'b0,           // misuse also gets an error response
  parameter bit          PrivilegedOnly = 1'b0,
  parameter bit          SecureOnly     = 1'b0,
  parameter bit          Pipelined      = 1'b0,           // a transfer a cycle; no classic masters
  parameter bit          Gaussian       = 1'b0            // HAETAE's samplers
) (
  input  logic        clk_i,
  input  logic        rst_ni,

  input  logic        wb_cyc_i,
  input  logic        wb_stb_i,
  input  logic        wb_we_i,
  input  logic [15:2] wb_adr_i,
  input  logic [3:0]  wb_sel_i,
  input  logic        wb_privileged_i,
  input  logic        wb_nonsecure_i,
  input  logic [31:0] wb_dat_i,
  output logic [31:0] wb_dat_o,
  output logic        wb_ack_o,
  output logic        wb_err_o,
  output logic        wb_stall_o,

  output logic [31:0] dma_haddr_o,
  output logic [1:0]  dma_htrans_o,
  output logic        dma_hwrite_o,
  output logic [2:0]  dma_hsize_o,
  output logic [3:0]  dma_hprot_o,
  output logic        dma_hnonsec_o,
  output logic [31:0] dma_hwdata_o,
  input  logic [31:0] dma_hrdata_i,
  input  logic        dma_hready_i,
  input  logic        dma_hresp_i,

  input  logic        tamper_i,
  output logic        irq_o,
  output logic        busy_o  // while low and the bus is idle, the clock may stop
);

  rights_t     rights;
  logic [31:0] wdata_q, rdata;
  logic        owed_q;  // the master awaits the answer to the core's transfer
  logic        listening, take, answer, ready, error, core_busy;

  assign rights    = '{privileged: wb_privileged_i, nonsecure: wb_nonsecure_i};
  assign listening = wb_cyc_i && (Pipelined || wb_stb_i);
  assign take      = wb_cyc_i && wb_stb_i && ready && (Pipelined || !owed_q);
  assign answer    = owed_q && ready && listening;

  // A transfer that the master abandons still runs to its end, unanswered.
  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) owed_q <= 1'b0;
    else owed_q <= take || (owed_q && !ready && listening);
  end

  always_ff @(posedge clk_i) if (ready) wdata_q <= take && wb_we_i ? wb_dat_i : '0;

  spicule_core #(
    .Offload       (Offload),
    .Slots         (Slots),
    .Folded        (Folded),
    .Dma           (Dma),
    .Gaussian      (Gaussian),
    .BusError      (BusError),
    .PrivilegedOnly(PrivilegedOnly),
    .SecureOnly    (SecureOnly)
  ) u_core (
    .clk_i,
    .rst_ni,
    .req_i   (take && !writes_nothing(wb_we_i, wb_sel_i)),
    .access_i(strobed_access(wb_we_i, wb_adr_i, wb_sel_i, rights)),
    .wdata_i (wdata_q),
    .rdata_o (rdata),
    .ready_o (ready),
    .error_o (error),
    .busy_o  (core_busy),
    .dma_haddr_o,
    .dma_htrans_o,
    .dma_hwrite_o,
    .dma_hsize_o,
    .dma_hprot_o,
    .dma_hnonsec_o,
    .dma_hwdata_o,
    .dma_hrdata_i,
    .dma_hready_i,
    .dma_hresp_i,
    .tamper_i,
    .irq_o
  );

  assign wb_dat_o   = owed_q ? rdata : '0;
  assign wb_ack_o   = answer && !error;
  assign wb_err_o   = answer && error;
  assign wb_stall_o = !(ready && (Pipelined || owed_q));
  assign busy_o     = core_busy || owed_q;

endmodule
