// The accelerator as an APB4 completer with a window of 64 KiB.
// APB's setup and access phases are the core's address and data phases.

module spicule_apb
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

  input  logic        psel_i,
  input  logic        penable_i,
  input  logic [15:0] paddr_i,
  input  logic        pwrite_i,
  input  logic [2:0]  pprot_i,
  input  logic [3:0]  pstrb_i,
  input  logic [31:0] pwdata_i,
  output logic [31:0] prdata_o,
  output logic        pready_o,
  output logic        pslverr_o,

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

  logic unused_bits;

  assign unused_bits = ^{paddr_i[1:0], pprot_i[2]};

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
    .req_i   (psel_i && !penable_i && !writes_nothing(pwrite_i, pstrb_i)),
    .access_i(strobed_access(pwrite_i, paddr_i[15:2], pstrb_i, rights_of(pprot_i[1:0]))),
    .wdata_i (pwdata_i),
    .rdata_o (prdata_o),
    .ready_o (pready_o),
    .error_o (pslverr_o),
    .busy_o  (busy_o),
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

endmodule
