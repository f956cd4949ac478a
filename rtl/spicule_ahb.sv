// The accelerator as an AHB-Lite subordinate with a window of 64 KiB.

module spicule_ahb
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
  parameter bit          Gaussian       = 1'b0            // HAETAE's samplers
) (
  input  logic        clk_i,
  input  logic        rst_ni,

  input  logic        hsel_i,
  input  logic [15:0] haddr_i,
  input  logic [1:0]  htrans_i,
  input  logic        hwrite_i,
  input  logic [2:0]  hsize_i,
  input  logic [3:0]  hprot_i,
  input  logic        hnonsec_i,
  input  logic [31:0] hwdata_i,
  input  logic        hready_i,
  output logic [31:0] hrdata_o,
  output logic        hreadyout_o,
  output logic        hresp_o,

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

  access_t access;
  logic    ready, error, error_q, core_busy, unused_hprot;

  assign unused_hprot = ^{hprot_i[3:2], hprot_i[0]};
  assign access = '{
    write: hwrite_i,
    addr: haddr_i,
    size: hsize_i[2] ? SizeOther : size_e'(hsize_i[1:0]),
    rights: '{privileged: hprot_i[1], nonsecure: hnonsec_i}
  };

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
    .req_i   (hsel_i && hready_i && htrans_i inside {TransNonseq, TransSeq}),
    .access_i(access),
    .wdata_i (hwdata_i),
    .rdata_o (hrdata_o),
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

  // An ERROR response takes two cycles, the first with HREADYOUT low.
  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) error_q <= 1'b0;
    else error_q <= error;
  end

  assign hreadyout_o = ready && !error;
  assign hresp_o     = error || error_q;
  assign busy_o      = core_busy || error_q;

endmodule
