// The accelerator as an AXI4-Lite subordinate with a window of 64 KiB. It takes a transfer a cycle,
// and answers in the next. Each channel has a skid buffer, so no path leads from input to output.

module spicule_axil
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

  input  logic        awvalid_i,
  output logic        awready_o,
  input  logic [15:0] awaddr_i,
  input  logic [2:0]  awprot_i,

  input  logic        wvalid_i,
  output logic        wready_o,
  input  logic [31:0] wdata_i,
  input  logic [3:0]  wstrb_i,

  output logic        bvalid_o,
  input  logic        bready_i,
  output logic [1:0]  bresp_o,

  input  logic        arvalid_i,
  output logic        arready_o,
  input  logic [15:0] araddr_i,
  input  logic [2:0]  arprot_i,

  output logic        rvalid_o,
  input  logic        rready_i,
  output logic [31:0] rdata_o,
  output logic [1:0]  rresp_o,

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

  logic [15:2] awaddr, araddr;
  rights_t     awrights, arrights;
  logic [31:0] wdata, wdata_q, rdata;
  logic [3:0]  wstrb;
  logic        awvalid, wvalid, arvalid, take_write, take_read, unused_bits;

  assign unused_bits = ^{awaddr_i[1:0], awprot_i[2], araddr_i[1:0], arprot_i[2]};

  spicule_skid #(
    .Width(16)
  ) u_aw (
    .clk_i,
    .rst_ni,
    .valid_i(awvalid_i),
    .data_i ({awaddr_i[15:2], rights_of(awprot_i[1:0])}),
    .ready_o(awready_o),
    .valid_o(awvalid),
    .data_o ({awaddr, awrights}),
    .ready_i(take_write)
  );

  spicule_skid #(
    .Width(36)
  ) u_w (
    .clk_i,
    .rst_ni,
    .valid_i(wvalid_i),
    .data_i ({wstrb_i, wdata_i}),
    .ready_o(wready_o),
    .valid_o(wvalid),
    .data_o ({wstrb, wdata}),
    .ready_i(take_write)
  );

  spicule_skid #(
    .Width(16)
  ) u_ar (
    .clk_i,
    .rst_ni,
    .valid_i(arvalid_i),
    .data_i ({araddr_i[15:2], rights_of(arprot_i[1:0])}),
    .ready_o(arready_o),
    .valid_o(arvalid),
    .data_o ({araddr, arrights}),
    .ready_i(take_read)
  );

  // A transfer begins only if its response will have room. Reads and writes take turns.

  access_t access;
  logic    writing_q, reading_q, may_write, may_read, ready, error, core_busy;

  assign may_write  = awvalid && wvalid && (!bvalid_o || bready_i);
  assign may_read   = arvalid && (!rvalid_o || rready_i);
  assign take_write = ready && may_write && !(may_read && writing_q);
  assign take_read  = ready && may_read && !take_write;
  assign access     = take_write ? strobed_access(1'b1, awaddr, wstrb, awrights)
                                 : strobed_access(1'b0, araddr, wstrb, arrights);

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) {writing_q, reading_q} <= '0;
    else if (ready) {writing_q, reading_q} <= {take_write, take_read};
  end

  always_ff @(posedge clk_i) if (ready) wdata_q <= take_write ? wdata : '0;

  spicule_core #(
    .Offload       (Offload),
    .Slots         (Slots),
    .Folded        (Folded),
    .Dma           (Dma),
    .Gaussian      (Gaussian),
    .BusError      (BusError),
    .PrivilegedOnly(PrivilegedOnly),
    .SecureOnly    (SecureOnly),
    .MaxWait       (14)  // a read may wait for a write, and then a cycle for its word to land
  ) u_core (
    .clk_i,
    .rst_ni,
    .req_i   (take_read || (take_write && !writes_nothing(1'b1, wstrb))),
    .access_i(access),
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

  logic berror, rerror, b_empty, r_empty;

  spicule_skid #(
    .Width(1)
  ) u_b (
    .clk_i,
    .rst_ni,
    .valid_i(writing_q && ready),
    .data_i (error),
    .ready_o(b_empty),
    .valid_o(bvalid_o),
    .data_o (berror),
    .ready_i(bready_i)
  );

  spicule_skid #(
    .Width(33)
  ) u_r (
    .clk_i,
    .rst_ni,
    .valid_i(reading_q && ready),
    .data_i ({error, rdata}),
    .ready_o(r_empty),
    .valid_o(rvalid_o),
    .data_o ({rerror, rdata_o}),
    .ready_i(rready_i)
  );

  assign bresp_o = {berror, 1'b0};  // OKAY or SLVERR
  assign rresp_o = {rerror, 1'b0};
  assign busy_o  = core_busy || writing_q ||
                   !(awready_o && wready_o && arready_o && b_empty && r_empty);

endmodule
